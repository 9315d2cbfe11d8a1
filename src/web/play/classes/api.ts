import {
  CLASS_PATH,
  type ClassAnswer,
  type ClassRequest,
  type ClassRequestName,
} from '../../../protocol/class-requests.js';
import { ask } from '../room/api.js';

/** Throws what `faultOf` reads. */
export function askClass<Name extends ClassRequestName>(
  name: Name,
  body: ClassRequest<Name>,
): Promise<ClassAnswer<Name>> {
  return ask(`${CLASS_PATH}/${name}`, body);
}
