export default {
  title: 'How to play',
  players: '2 to 4 players',
  goal: 'Stack your six see-through Kumi to copy the Theme card. Be the first to win three cards!',
  colours: { M: 'magenta', C: 'cyan', Y: 'yellow', V: 'violet', G: 'green', O: 'orange' },
  round: {
    heading: 'A round',
    steps: {
      turn: { heading: 'Turn over a card', text: 'Everyone starts together, on an empty cloth.' },
      build: { heading: 'Build it, fast', text: 'Copy its shape and colours with all six Kumi.' },
      call: { heading: 'Call “Kumi Kumi!”', text: 'Touch the card. Then your cloth is checked.' },
    },
    right: { heading: 'Right?', text: 'You win the card, and you turn over the next one.' },
    wrong: {
      heading: 'Wrong?',
      text: 'You are set aside until the next round. The others race on.',
    },
  },
  mixing: {
    heading: 'Mixing colours',
    text: 'Where two Kumi cross, their colours mix. Either one can go on top.',
  },
  stacking: {
    heading: 'Stacking',
    text: 'Use all six Kumi, pointing any way you like. Never put more than two on one square.',
  },
  matching: {
    heading: 'Matching the card',
    text: 'Build anywhere on your cloth. If there are several ways to do it, they all count.',
  },
  captions: {
    chain: 'Each half can cross a different Kumi.',
    doubled: 'A colour on itself is still that colour.',
    overstacked: 'Three on one square is too many.',
    card: 'The card',
    turned: 'Turned round is right.',
    mirrored: 'A mirror image is wrong.',
  },
  questions: {
    heading: 'Questions',
    spare: {
      question: 'My colours match, but I have a Kumi left. What now?',
      answer: 'All six must be used. Hide it on its own colour: the card does not show that.',
    },
    last: {
      question: 'Everyone else is set aside. Do I win the card?',
      answer: 'Not yet! You still have to build it.',
    },
    nobody: {
      question: 'What if nobody gets it right?',
      answer: 'The card goes under the deck, and the same player turns over another.',
    },
    marks: {
      question: 'What are the little marks for?',
      answer:
        'They name the colours: a dot for magenta, a ring for cyan, corner ticks for yellow. They add up when colours mix.',
    },
  },
  paper: {
    setUp: {
      heading: 'Getting ready',
      text: 'Each player takes a cloth and six Kumi with the same number. Shuffle the cards, lay them face down, and choose who turns over the first.',
    },
    care: {
      heading: 'Take care',
      text: 'Small parts: not for children under three, who could choke on them. Keep the pieces away from water, damp, heat and flames.',
    },
  },
  screen: {
    questions: {
      hint: {
        question: 'Will the game tell me when I have it right?',
        answer: 'Not in a race. You find out when you call, so look twice!',
      },
      time: {
        question: 'Is there a time limit?',
        answer:
          'No. If you are stuck, you can give up the round. After two minutes, the host or a player who is set aside can skip the card.',
      },
      first: {
        question: 'Two of us called at once. Who wins?',
        answer:
          'Whoever built it faster. Online, your time runs from when the card appears on your own screen.',
      },
      sets: {
        question: 'What is the Two-tone set?',
        answer:
          'A harder pack. Its six Kumi are all different, and three of them have two colours.',
      },
      pieces: {
        question: 'Is this exactly the game in the box?',
        answer:
          'The rules follow its rulebook. We worked out the Kumi’s shape and colours from the words alone, and have not checked them against a box. The cards are our own.',
      },
      numbers: {
        question: 'What do the numbers on real Kumi mean?',
        answer: 'They tell one player’s pack from another’s. They never change what is right.',
      },
      rivals: {
        question: 'Can the others see my cloth?',
        answer:
          'Online, they only see how many Kumi you have down. When the round ends, everyone sees the cloths of those who called.',
      },
      turning: {
        question: 'Does turning over the card give a head start?',
        answer:
          'No. Everyone gets the same countdown. If that player waits ten seconds, anyone may turn it.',
      },
      offline: {
        question: 'Can I play with no internet?',
        answer:
          'Yes, after one visit to an https address: everything but rooms and printing. Your browser’s menu can add the game to your home screen.',
      },
    },
    right: 'Right',
    wrong: 'Wrong',
    gestures: {
      heading: 'Moving your Kumi',
      drag: 'Drag a Kumi from the tray to the cloth.',
      turn: 'Tap a Kumi to turn it around the half that you tapped.',
      stroke: 'Quicker: tap a Kumi in the tray, then swipe across two squares.',
      lower: 'Press and hold a stack to take the Kumi underneath.',
      slide: 'Drag an empty square to slide everything.',
      remove: 'Drag a Kumi off the cloth to put it back.',
      keys: 'With a mouse, a right click or the wheel turns the Kumi that you are dragging. With a keyboard, press ? during a match to see the keys.',
    },
  },
};
