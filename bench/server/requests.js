// Makes many requests at once, again and again, and prints how many answers it read whole. It has a
// process of its own, so that reading them does not delay the players whose verdicts are timed.
import { once } from 'node:events';
import { request } from 'node:http';

const [url = '', body, atOnce, seconds] = process.argv.slice(2);
const end = performance.now() + Number(seconds) * 1000;

async function read() {
  const headers = { 'content-type': 'application/json' };
  const [response] = await once(request(url, { method: 'POST', headers }).end(body), 'response');
  if (response.statusCode !== 200) throw new Error(`refused with ${response.statusCode}`);
  await once(response.resume(), 'end');
}

let answers = 0;
do answers += (await Promise.all(Array.from({ length: Number(atOnce) }, read))).length;
while (performance.now() < end);
console.log(answers);
