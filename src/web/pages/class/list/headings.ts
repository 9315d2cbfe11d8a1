// The words that head a column of names. A register's language need not be the page's, so all are
// tried. A heading that is not here is read as a pupil, which the teacher sees and can put right.

/** `either` is a whole name, except beside a column of given or family names. */
const WORDS = {
  whole: `full name, pupil, pupils, student, students, child, children, learner, pupil name,
    pupil names, pupils name, pupils names, student name, student names, students name,
    students names, childs name, child name, name of pupil, name of student, class list, eleve,
    eleves, nom complet, nom prenom, nom et prenom, prenom nom, prenom et nom, nom de leleve, alumno,
    alumnos, estudiante, nombre completo, nombre y apellidos, aluno, alunos, nome completo, schuler,
    schulerin, учень, учні, піб, прізвище та імя, الطالب, اسم الطالب, 氏名, 児童名, 生徒名, 児童氏名,
    生徒氏名, 姓名, 学生, 学生姓名, 성명, 학생`,
  either:
    'name, names, nom, noms, nombre, nombres, nome, nomes, الاسم, 名前, なまえ, お名前, 名字, 이름',
  given: `first name, first names, given name, forename, legal forename, preferred name, prenom,
    prenoms, vorname, імя, الاسم الأول, 名`,
  family: `last name, surname, legal surname, family name, nom de famille, apellido, apellidos,
    sobrenome, nachname, familienname, прізвище, اسم العائلة, 姓, 苗字`,
};

type HeadingKind = keyof typeof WORDS;

const LONGEST = 40;

/** Its letters alone, in lower case and without accents. */
function lettersOf(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{Nd}]|ʼ/gu, '');
}

const KINDS = new Map(
  Object.entries(WORDS).flatMap(([kind, words]) =>
    words.split(',').map((word) => [lettersOf(word), kind as HeadingKind] as const),
  ),
);

export function headingKind(cell: string): HeadingKind | undefined {
  return cell.length > LONGEST ? undefined : KINDS.get(lettersOf(cell));
}

/** The row that counts the pupils, at the foot of a register. */
export function isTotal(row: readonly string[]): boolean {
  return /^(?:totals?|gesamt|summe|разом|усього|всього|المجموع|合計|合计|합계)[\s:：\p{Nd}]*$/iu.test(
    row.find(Boolean) ?? '',
  );
}
