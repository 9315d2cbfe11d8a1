import type { ColumnDefinitionBuilder, ColumnType, CreateTableBuilder, Migration } from 'kysely';

/** PostgreSQL gives a `bigint` as text. */
type Big = ColumnType<number | string, number, number | string>;

/** Nothing in these was typed by anyone, but for the list, which the server cannot read (K2). */
export interface ClassTables {
  /** Every write to a class first locks its row here. */
  classes: {
    id: string;
    /** Of this row, and of the class's list, pupils and assignments. */
    format: number;
    /** The hash of the key's proof. */
    proof: string;
    version: number;
    last_pupil: number;
    /** 1 while it takes only `restore`. */
    importing: number;
    /** The `uptime` when its teacher last opened it. */
    opened_uptime: Big;
    /** About how much of the disk all its rows take. */
    bytes: Big;
  };
  /** Apart from their classes, since SQLite rewrites a whole row when its length changes. */
  class_lists: {
    class_id: string;
    list: string;
    /** JSON: hashes of the latest edits, by which one that is sent again is known. */
    edits: string;
  };
  pupils: {
    class_id: string;
    number: number;
    /** The hash of the pass. */
    pass: string;
    /** Both JSON. */
    look: string;
    handicap: string;
    /** The cards that count toward their limit: all their homework's, and their parties' results. */
    places: number;
    /** What follows sums up their results, so that the class page reads none. */
    tried: number;
    built: number;
    /** JSON: the cards that still count toward a standing, the oldest first. */
    recent: string;
    bytes: number;
  };
  homework: {
    class_id: string;
    id: string;
    /** In the order of setting, from 0. */
    seq: number;
    format: number;
    withdrawn: number;
    /** How many cards it has. */
    size: number;
    /** Both JSON. */
    head: string;
    cards: string;
  };
  /** Who has which homework, and how many of its cards they have finished, built and done late. */
  assignments: {
    class_id: string;
    homework: string;
    pupil: number;
    done: number;
    built: number;
    late: number;
  };
  results: {
    class_id: string;
    pupil: number;
    /** In the order of the pupil's results' arrival, from 0. */
    seq: number;
    work: string;
    card: number;
    /** Of its replay too. */
    format: number;
    /** JSON. */
    result: string;
  };
  /** Each result's trace, packed. */
  result_replays: { class_id: string; pupil: number; seq: number; trace: string };
  /** The hints and wrong calls at a homework's card that were told before it was finished. */
  slips: {
    class_id: string;
    pupil: number;
    work: string;
    card: number;
    format: number;
    /** JSON. */
    slips: string;
  };
  /** The rooms that are classes' parties. `is_over` is 1 from a party's end until the next. */
  class_parties: { room_id: string; class_id: string; is_over: number };
  /** The hashes of keys and passes that work no more, and why. Nothing says whose they were. */
  retired: { hash: string; reason: string; uptime: Big };
}

const needed = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const ofClass = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('classes.id').onDelete('cascade');

export const ADD_CLASSES: Migration = {
  async up({ schema }) {
    const table = (name: keyof ClassTables): CreateTableBuilder<string> =>
      schema.createTable(name).ifNotExists();
    const ofPupil = (name: keyof ClassTables): CreateTableBuilder<string, 'class_id' | 'pupil'> =>
      table(name)
        .addColumn('class_id', 'text', needed)
        .addColumn('pupil', 'integer', needed)
        .addForeignKeyConstraint(
          `${name}_pupil`,
          ['class_id', 'pupil'],
          'pupils',
          ['class_id', 'number'],
          (key) => key.onDelete('cascade'),
        );
    const steps = [
      table('classes')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('format', 'integer', needed)
        .addColumn('proof', 'text', (column) => column.notNull().unique())
        .addColumn('version', 'integer', needed)
        .addColumn('last_pupil', 'integer', needed)
        .addColumn('importing', 'integer', needed)
        .addColumn('opened_uptime', 'bigint', needed)
        .addColumn('bytes', 'bigint', needed),
      table('class_lists')
        .addColumn('class_id', 'text', (column) => ofClass(column).primaryKey())
        .addColumn('edits', 'text', needed)
        .addColumn('list', 'text', needed),
      table('pupils')
        .addColumn('class_id', 'text', ofClass)
        .addColumn('number', 'integer', needed)
        .addColumn('pass', 'text', (column) => column.notNull().unique())
        .addColumn('look', 'text', needed)
        .addColumn('handicap', 'text', needed)
        .addColumn('places', 'integer', needed)
        .addColumn('tried', 'integer', needed)
        .addColumn('built', 'integer', needed)
        .addColumn('bytes', 'integer', needed)
        .addColumn('recent', 'text', needed)
        .addPrimaryKeyConstraint('pupils_key', ['class_id', 'number']),
      table('homework')
        .addColumn('class_id', 'text', ofClass)
        .addColumn('id', 'text', needed)
        .addColumn('seq', 'integer', needed)
        .addColumn('format', 'integer', needed)
        .addColumn('withdrawn', 'integer', needed)
        .addColumn('size', 'integer', needed)
        .addColumn('head', 'text', needed)
        .addColumn('cards', 'text', needed)
        .addPrimaryKeyConstraint('homework_key', ['class_id', 'id']),
      ofPupil('assignments')
        .addColumn('homework', 'text', needed)
        .addColumn('done', 'integer', needed)
        .addColumn('built', 'integer', needed)
        .addColumn('late', 'integer', needed)
        .addPrimaryKeyConstraint('assignments_key', ['class_id', 'pupil', 'homework']),
      ofPupil('results')
        .addColumn('seq', 'integer', needed)
        .addColumn('work', 'text', needed)
        .addColumn('card', 'integer', needed)
        .addColumn('format', 'integer', needed)
        .addColumn('result', 'text', needed)
        .addPrimaryKeyConstraint('results_key', ['class_id', 'pupil', 'seq'])
        .addUniqueConstraint('results_once', ['class_id', 'pupil', 'work', 'card']),
      ofPupil('result_replays')
        .addColumn('seq', 'integer', needed)
        .addColumn('trace', 'text', needed)
        .addPrimaryKeyConstraint('result_replays_key', ['class_id', 'pupil', 'seq']),
      ofPupil('slips')
        .addColumn('work', 'text', needed)
        .addColumn('card', 'integer', needed)
        .addColumn('format', 'integer', needed)
        .addColumn('slips', 'text', needed)
        .addPrimaryKeyConstraint('slips_key', ['class_id', 'pupil', 'work', 'card']),
      table('retired')
        .addColumn('hash', 'text', (column) => column.primaryKey())
        .addColumn('reason', 'text', needed)
        .addColumn('uptime', 'bigint', needed),
    ];
    for (const step of steps) await step.execute();
  },
};

export const ADD_CLASS_PARTIES: Migration = {
  async up({ schema }) {
    await schema
      .createTable('class_parties')
      .ifNotExists()
      .addColumn('room_id', 'text', (column) =>
        column.primaryKey().references('rooms.id').onDelete('cascade'),
      )
      .addColumn('class_id', 'text', ofClass)
      .addColumn('is_over', 'integer', needed)
      .execute();
    const index = schema.createIndex('class_parties_class').ifNotExists();
    await index.on('class_parties').column('class_id').execute();
  },
};
