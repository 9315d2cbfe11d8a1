import { roomText } from '../../../text/room/index.js';
import { words } from '../../platform/words.js';

export const roomWords = words(roomText);
