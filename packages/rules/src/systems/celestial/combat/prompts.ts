import * as v from 'valibot';
import { promptKind } from '../../../contract';
import { IdSchema } from '../../../data/schema';

/** Whether a big creature resists Overpower. Its data is the difficulty. */
export const FOOTING = promptKind('footing', v.number());

/** A knight's attack on a challenged foe that has attacked an ally. Its data is that foe. */
export const RIPOSTE = promptKind('riposte', IdSchema);

/** Combat Momentum's attack. Its data is the foe just felled. */
export const MOMENTUM = promptKind('momentum', IdSchema);
