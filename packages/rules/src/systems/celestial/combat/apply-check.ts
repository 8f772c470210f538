import type { ApplyCheck } from '../rolls/attempt';
import { resultOf } from '../rolls/result';
import { fall, landAttack } from './strike';
import { turnFoes } from './sworn-enemies';

export const applyCheck: ApplyCheck = (play, actor, check, reading) => {
  const { aim } = check;
  if (aim.kind === 'attack') return landAttack(play, actor, check, aim, reading);
  const { success, celestial } = resultOf(check, reading);
  if (aim.kind === 'turning') turnFoes(play, actor, aim.foes, celestial);
  if (aim.kind === 'footing' && !success) fall(play, actor);
  return 0;
};
