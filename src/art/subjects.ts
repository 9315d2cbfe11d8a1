import * as drawn from './drawings.js';

export type Motion =
  | 'swims'
  | 'hops'
  | 'spins'
  | 'twirls'
  | 'sways'
  | 'swings'
  | 'walks'
  | 'creeps'
  | 'drives'
  | 'flies'
  | 'flutters'
  | 'floats'
  | 'shines'
  | 'wobbles'
  | 'strikes';

/**
 * What each built-in card shows, by the name in its deck file, and how it moves. Emoji are from
 * version 12 or older, which every supported system has. The rest are drawn.
 */
export const SUBJECTS: Record<string, readonly [picture: string | drawn.Drawing, motion: Motion]> =
  {
    'Layer cake': ['🎂', 'wobbles'],
    Window: [drawn.WINDOW, 'shines'],
    House: ['🏠', 'hops'],
    Robot: ['🤖', 'walks'],
    Trophy: ['🏆', 'shines'],
    Sailboat: ['⛵', 'sways'],
    Boot: ['👢', 'walks'],
    Rabbit: ['🐇', 'hops'],
    Mushroom: ['🍄', 'wobbles'],
    Snail: ['🐌', 'creeps'],
    'T-shirt': ['👕', 'swings'],
    Crab: ['🦀', 'walks'],
    Frog: ['🐸', 'hops'],
    Tree: ['🌳', 'sways'],
    Train: ['🚂', 'drives'],
    Puppy: ['🐶', 'hops'],
    Octopus: ['🐙', 'floats'],
    Fish: ['🐟', 'swims'],
    Duck: ['🦆', 'walks'],
    Giraffe: ['🦒', 'walks'],
    Horse: ['🐎', 'hops'],
    Tulip: ['🌷', 'sways'],
    Butterfly: ['🦋', 'flutters'],
    Rocket: ['🚀', 'flies'],
    Plane: ['✈️', 'flies'],
    Car: ['🚗', 'drives'],
    Key: ['🔑', 'twirls'],
    Bridge: ['🌉', 'shines'],
    Cherries: ['🍒', 'swings'],
    Magnet: ['🧲', 'wobbles'],
    'Top hat': ['🎩', 'hops'],
    'Music note': ['🎵', 'swings'],
    Flag: ['🚩', 'sways'],
    Chair: ['🪑', 'sways'],
    Turtle: ['🐢', 'creeps'],
    Snake: ['🐍', 'creeps'],
    Caterpillar: ['🐛', 'creeps'],
    Candle: ['🕯️', 'wobbles'],
    Crown: ['👑', 'shines'],
    Pinwheel: [drawn.PINWHEEL, 'spins'],
    Dinosaur: ['🦕', 'walks'],
    Helicopter: ['🚁', 'floats'],
    Radish: [drawn.RADISH, 'hops'],
    Stairs: [drawn.STAIRS, 'wobbles'],
    Scooter: ['🛴', 'drives'],
    Submarine: [drawn.SUBMARINE, 'swims'],
    Fountain: ['⛲', 'wobbles'],
    Kite: ['🪁', 'flies'],
    Patchwork: [drawn.PATCHWORK, 'twirls'],
    Hammer: ['🔨', 'strikes'],
    'Puppet show': [drawn.PUPPET_SHOW, 'wobbles'],
    Acorn: [drawn.ACORN, 'swings'],
    Steamboat: ['🚢', 'sways'],
    Padlock: ['🔒', 'swings'],
    Cupcake: ['🧁', 'hops'],
    'Swim ring': [drawn.SWIM_RING, 'floats'],
    Kitten: ['🐱', 'hops'],
    Igloo: [drawn.IGLOO, 'wobbles'],
    Jellyfish: [drawn.JELLYFISH, 'floats'],
    Spaceship: ['🚀', 'flies'],
    'Spinning top': [drawn.SPINNING_TOP, 'twirls'],
    Lighthouse: [drawn.LIGHTHOUSE, 'shines'],
    Ladder: [drawn.LADDER, 'sways'],
    Goldfish: ['🐠', 'swims'],
    Elephant: ['🐘', 'walks'],
    Mug: ['☕', 'wobbles'],
    Bunny: ['🐰', 'hops'],
    Tower: [drawn.TOWER, 'sways'],
    Lantern: ['🏮', 'swings'],
    Moth: [drawn.MOTH, 'flutters'],
    Spider: ['🕷️', 'floats'],
    'Flying saucer': ['🛸', 'flies'],
    Candlestick: [drawn.CANDLESTICK, 'wobbles'],
    Anchor: ['⚓', 'swings'],
    Star: ['⭐', 'spins'],
    Dragonfly: [drawn.DRAGONFLY, 'flutters'],
    'Ice cream': ['🍦', 'wobbles'],
    Strawberry: ['🍓', 'hops'],
    Camel: ['🐫', 'walks'],
    Llama: ['🦙', 'walks'],
    Moon: ['🌙', 'swings'],
    Seahorse: [drawn.SEAHORSE, 'floats'],
    Swan: ['🦢', 'swims'],
    Truck: ['🚚', 'drives'],
    Carrot: ['🥕', 'hops'],
    Dog: ['🐕', 'walks'],
    Bird: ['🐦', 'flies'],
    Tent: ['⛺', 'wobbles'],
    Horseshoe: [drawn.HORSESHOE, 'swings'],
    Doughnut: ['🍩', 'spins'],
    Pudding: ['🍮', 'wobbles'],
    Jewel: ['💎', 'shines'],
    Sword: ['🗡️', 'strikes'],
    Shovel: [drawn.SHOVEL, 'strikes'],
    Paintbox: ['🎨', 'shines'],
    Smile: ['😊', 'hops'],
    Sombrero: [drawn.SOMBRERO, 'hops'],
    Hanger: [drawn.HANGER, 'swings'],
    Propeller: [drawn.PROPELLER, 'spins'],
    Comet: ['☄️', 'flies'],
  };
