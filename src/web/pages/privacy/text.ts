// What is stored about a class, for a head teacher. docs/teaching.md has the same words, and
// text.test.ts keeps it so. Every sentence must stay true of the code.
import { msg, plural } from '@lingui/core/macro';
import { CLASS_LIMITS } from '../../../protocol/class.js';

const { pupils, results, days } = CLASS_LIMITS;

export const OPENING = msg`A class needs no account and no email address. Pupils’ names and the class’s title are encrypted in the teacher’s browser, with a key that the server is never sent. The game has no advertising, no analytics and no cookies.`;

export const QUESTIONS = {
  stored: msg({ message: 'What is stored', context: 'privacy' }),
  kept: msg({ message: 'For how long', context: 'privacy' }),
  seen: msg({ message: 'Who can see it', context: 'privacy' }),
  erased: msg({ message: 'How to erase it', context: 'privacy' }),
};

/** Each answers all of `QUESTIONS`. */
export const PLACES = {
  server: {
    heading: msg`On the server`,
    stored: msg`The encrypted list: the title, and up to ${pupils} names with their passes and any language chosen for printing. The homework that was set. For each pupil, a number, a look such as Mint Frog, any handicap, and up to ${plural(results, { one: '# result', other: '# results' })}: the card, when it was played, the time taken, any help, wrong calls and a replay. Help and wrong calls are stored even if the card is never finished.`,
    kept: msg`Until it is erased, or ${days} days after the teacher last opened the class. Only time for which the server runs is counted.`,
    seen: msg`Whoever has the key can see, change and erase everything. A pass opens only that pupil’s homework and the class’s party. Anyone with the party’s code or watch link sees the looks, who has built the card, and the leaders’ points. A device with the host’s view sees all of that party’s results. Whoever runs the server can read all but the names and the title.`,
    erased: msg`In the class’s menu, “Edit the list” can erase a pupil, and “Erase the class” erases everything. Both act at once. A fingerprint of each erased pass and key stays for about ${days} days, so that its holder can be told.`,
  },
  teacher: {
    heading: msg`On the teacher’s device`,
    stored: msg`The key, the class’s title, and reports of the parties hosted there, by number and look. The pupils’ names are shown there, but not stored.`,
    kept: msg`Until they are removed, or the browser clears its data. Party reports stay when a pupil or the class is erased.`,
    seen: msg`Anyone who uses that browser can open, change and erase the class, and see its names and passes.`,
    erased: msg`“Forget it on this device”, in the class’s menu, removes the key and the title. Reports are deleted under “Party reports”.`,
  },
  pupil: {
    heading: msg`On a pupil’s device`,
    stored: msg`The pass, the homework, unfinished cards, and results that wait to be sent. As for any player, their progress, and a name if one is typed there. That name is not sent with homework, or to the class’s party. It is sent to a friend’s room, where whoever runs the server could match it to the pupil.`,
    kept: msg`Until it is removed, or the browser clears its data.`,
    seen: msg`Anyone who uses that browser, who can also play as that pupil.`,
    erased: msg`Remove the pass, at the foot of the pupil’s homework page. To erase their progress and name too, clear the browser’s data for the game, or remove the player if the device has others.`,
  },
  copies: {
    heading: msg`In files, on paper and in backups`,
    stored: msg`An exported class holds the names, passes, languages and results, not encrypted. CSV files, printed reports and sheets for home hold names and results. A printed pass has the pupil’s name, and a saved key opens the class. A progress file holds a player’s name and that browser’s party reports. A backup holds what the server held.`,
    kept: msg`For as long as anyone keeps them. Erasing a pupil or a class does not reach them.`,
    seen: msg`Whoever has them. In a backup, the list is still encrypted, with the key of that day.`,
    erased: msg`Delete the files and destroy the paper. Ask whoever runs the server about its backups, and about old copies inside its database.`,
  },
};

export const LIMITS = {
  heading: msg`What the encryption does not cover`,
  points: [
    msg`Results are not encrypted. They are stored under a number and a look, and classmates know whose look is whose.`,
    msg`Whoever runs the server also serves the game’s page, and so could change it to take the key. You have to trust them.`,
    msg`The server sees each device’s network address, and uses it to limit requests. It remembers each for up to a day, and writes none to its log or beside a class. Its hosting company may keep them.`,
    msg`If the game’s address begins with http and not https, others on the network can read results and passes, change or erase the class, and alter the page to take the key.`,
    msg`The class’s title, and the link of a key or a pass, can stay in a browser’s history. The teacher can replace a key or a pass, and the old one then stops working.`,
  ],
};

export const ROOMS = {
  heading: msg`Parties and rooms`,
  text: msg`Every party or room, a class’s too, keeps its players’ looks, results and any typed names on the server, not encrypted, until it is erased or has gone unplayed, by default for 24 hours of the server’s running time. The host’s browser keeps a party’s report, with those names, until it is deleted.`,
};
