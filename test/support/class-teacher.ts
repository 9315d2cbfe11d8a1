// What a teacher's page makes, and asks the server for.
import { defaultLook } from '../../src/protocol/face.js';
import { newKey, proofOf } from '../../src/web/play/classes/key.js';
import { askClass, newPass, type TestClass } from './class.js';

export const newProof = () => proofOf(newKey());
export const newcomer = (number: number) => ({
  number,
  look: defaultLook(number),
  pass: newPass(),
});
export const open = ({ url, proof }: Pick<TestClass, 'url' | 'proof'>) =>
  askClass(url, 'open', { proof });
export const recordOf = async ({ url, proof }: TestClass, pupil: number) =>
  (await askClass(url, 'record', { proof, pupil })).results;

/** All that the teacher's page puts in a class's file. */
export async function exported({ url, proof }: Pick<TestClass, 'url' | 'proof'>) {
  const results = [];
  for (const { number: pupil } of (await open({ url, proof })).pupils) {
    for (let from = 0; from !== null;) {
      const part = await askClass(url, 'export', { proof, pupil, from });
      results.push(...part.results.map((result) => ({ ...result, pupil })));
      from = part.next;
    }
  }
  return { homework: (await askClass(url, 'homework', { proof })).homework, results };
}
