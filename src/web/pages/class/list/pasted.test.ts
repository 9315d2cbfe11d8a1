import { describe, expect, it } from 'vitest';
import { guessReading, MAX_PASTED, namesIn, tableOf } from './pasted.js';

function read(text, corrections = {}, present = []) {
  const table = tableOf(text);
  return namesIn(table, { ...guessReading(table), ...corrections }, present);
}
const names = (...args) => read(...args).map(({ name }) => name);

describe('a pasted list', () => {
  it.each([
    ['typed lines', 'Ada\nBo\nCy'],
    ['Windows line ends, a mark and blank lines', '\uFEFFAda\r\n\r\n Bo \r\n\u200B\r\nCy\r\n'],
    ['old Mac and soft line ends', 'Ada\rBo\vCy'],
    ['a heading', 'Name\nAda\nBo\nCy'],
    ['a heading with either apostrophe', 'Pupils’ Names\nAda\nBo\nCy'],
    ['a heading with a colon', 'Year 3:\nAda\nBo\nCy'],
    ['a French heading', 'Prénom\nAda\nBo\nCy'],
    ['a Japanese heading', '氏　名\nAda\nBo\nCy'],
    ['a title above the heading', 'Oak class\t\n\nNo.\tStudent\n1\tAda\n2\tBo\n3\tCy'],
    ['an unknown heading above numbers', 'Nr\tNimi\n1\tAda\n2\tBo\n3\tCy'],
    ['numbers and bullets', '1. Ada\n2) Bo\n• Cy'],
    ['a list from a word processor', '1.\tAda\n2.\tBo\n3.\tCy'],
    ['one row', 'Ada\tBo\t\tCy\n'],
    ['one row after its heading', 'Name\tAda\tBo\tCy'],
    ['one line with commas', 'Ada, Bo, Cy'],
    ['one line with Japanese commas', 'Ada、Bo、Cy'],
    [
      'dates, years and addresses',
      'Ada\tOak\t1/2/19\ta@x.example\nBo\tOak\t\tb@x.example\nCy\tOak',
    ],
    ['one line with “and”', 'Ada, Bo and Cy'],
    ['one line with a comma before “and”', 'Ada, Bo, and Cy'],
    ['a mail’s recipients', 'Ada <a@x.example>; "Bo" <b@x.example>, Cy <c@x.example>;'],
    ['recipients in round brackets', 'Ada (a@x.example); Bo (b@x.example); Cy (c@x.example)'],
    ['recipients after “To:”', 'To: Ada <a@x.example>, Bo <b@x.example>, Cy <c@x.example>'],
    ['a sentence', 'Year 3: Ada, Bo y Cy'],
    ['one line with Ukrainian’s “and”', 'Ada, Bo і Cy'],
    ['an address after each name', 'Ada <a@x.example>\tF\nBo <b@x.example>\tM\nCy\tF'],
    ['a column of notes', 'Ada\tdyslexia\nBo\tnut allergy\nCy\tasthma'],
    ['a column of initials', 'Ada\tF\nBo\tM\nCy\tF'],
    ['a parent’s column', 'Parent name\tName\nMrs A\tAda\nMr B\tBo\nMs C\tCy'],
    ['empty columns', '\tAda\t\n\tBo\t\n\t\t\n\tCy\t'],
    ['CSV', 'Name,Born\n"Ada",2019\nBo,2019\nCy,2018'],
    ['CSV under a title', 'sep=,\nOak class\nName,Born\nAda,2019\nBo\nCy,2018'],
    ['a total', 'Name\tScore\nAda\t1\nBo\t2\nCy\t3\nTotal\t6'],
    ['CSV with semicolons', 'Ada;2019\nBo;2019\nCy;2018'],
  ])('reads %s', (_, text) => {
    expect(names(text)).toEqual(['Ada', 'Bo', 'Cy']);
  });

  it.each([
    ['First name\tLast name\tTeacher\nAda\tOak\tMs Elm\nBo\tAsh\tMs Elm', ['Ada Oak', 'Bo Ash']],
    ['Nom;Prénom\nOAK;Ada\nASH;Bo', ['OAK Ada', 'ASH Bo']],
    ['Full name\tSurname\nAda Oak\tOak\nBo Ash\tAsh', ['Ada Oak', 'Bo Ash']],
    ['1\t山田\t花\n2\t林\t空', ['山田 花', '林 空']],
    ['Ada\tOak', ['Ada Oak']],
    ['ada\toak\nbo\tash', ['ada oak', 'bo ash']],
    ['Ada\tde Oak\nBo\tvan Ash', ['Ada de Oak', 'Bo van Ash']],
    ['"Oak, Ada" <a@x.example>, "Ash, Bo" <b@x.example>', ['Oak, Ada', 'Ash, Bo']],
    ['Oak, Ada\nAsh, Bo', ['Oak, Ada', 'Ash, Bo']],
    ['Ada (a@x.example); Bo (b@x.example)', ['Ada', 'Bo']],
    ['Ada <a@x.example>; b@x.example; Cy <c@x.example>', ['Ada', 'b@x.example', 'Cy']],
    ['Ada and Bo', ['Ada', 'Bo']],
    ['Ada Ortega y Gasset', ['Ada Ortega y Gasset']],
    ['Ada, Bo and Eve.', ['Ada', 'Bo', 'Eve']],
    ['Ada O., Bo A., Cy B.', ['Ada O.', 'Bo A.', 'Cy B.']],
    ['Name\nOak, Ada\nAsh, Bo', ['Oak, Ada', 'Ash, Bo']],
    ['"Bo" Ash\nO’Neil\nAl "Red" Oak', ['"Bo" Ash', 'O’Neil', 'Al "Red" Oak']],
    ['ليلى\nОля\n민준\n\u202Eabc', ['ليلى', 'Оля', '민준', 'abc']],
    ['=1+1\n-2+3\n<b>x</b>\n=SUM(A1,B1)', ['=1+1', '-2+3', '<b>x</b>', '=SUM(A1,B1)']],
    ['1\n2\n3', ['1', '2', '3']],
    ['Pupil 1\nPupil 2', ['Pupil 1', 'Pupil 2']],
    ['Ada\tOak\nBo\tChild', ['Ada Oak', 'Bo Child']],
    ['First name,Last name,Born', []],
    ['Name', []],
    ['', []],
  ])('reads %j', (text, expected) => {
    expect(names(text)).toEqual(expected);
  });

  it('can be put right', () => {
    expect(names('Oak class\nAda\nBo', { skip: 1 })).toEqual(['Ada', 'Bo']);
    expect(names('Nom\nAda', { skip: 0 })).toEqual(['Nom', 'Ada']);
    expect(names('Ada\tBo\nCy\tDi', { byCell: true })).toEqual(['Ada', 'Bo', 'Cy', 'Di']);
    expect(names('A, B, C,\nD, E, F', { byCell: true, columns: [0, 1, 2] })).toEqual([...'ABCDEF']);
    expect(names('Ada\tOak\nBo\tAsh', { columns: [0] })).toEqual(['Ada', 'Bo']);
  });

  it('keeps and marks pupils of one name, those already in the class too', () => {
    const shared = read('Sam\nAda\nsam\nBo', {}, ['BO']).map(({ isShared }) => isShared);
    expect(shared).toEqual([true, false, true, true]);
  });

  it('marks a name that is too long, and refuses a text that is too large', () => {
    const lengths = [60, 61, 10_000].map((length) => 'é'.repeat(length)).join('\n');
    expect(read(lengths).map(({ isTooLong }) => isTooLong)).toEqual([false, true, true]);
    expect(tableOf('a'.repeat(MAX_PASTED + 1))).toBeNull();
    expect(tableOf('a\t'.repeat(500))).toBeNull();
  });
});
