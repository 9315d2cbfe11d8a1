import {
  CLASS_PATH,
  type ClassAnswer,
  type ClassRequest,
  type ClassRequestName,
} from '../../../protocol/class-requests.js';
import { ask } from '../room/api.js';

/** Throws what `faultOf` reads. `field` tells the server's answer from a stranger's JSON. */
export function askClass<Name extends ClassRequestName>(
  name: Name,
  body: ClassRequest<Name>,
  field?: keyof ClassAnswer<Name>,
): Promise<ClassAnswer<Name>> {
  return ask(`${CLASS_PATH}/${name}`, body, field);
}
