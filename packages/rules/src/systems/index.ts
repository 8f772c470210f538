import { TableView, type GameSystem } from '../contract';
import { guardUnreadable } from '../mechanics';
import type { SystemId, TableState } from '../model';
import { celestial } from './celestial';
import { openTabletop } from './open-tabletop';
import { stargazer } from './stargazer';
import { ultraBastard } from './ultra-bastard';

export const SYSTEMS: Readonly<Record<SystemId, GameSystem>> = {
  'open-tabletop': guardUnreadable(openTabletop),
  stargazer: guardUnreadable(stargazer),
  'ultra-bastard': guardUnreadable(ultraBastard),
  celestial: guardUnreadable(celestial),
};

export const DEFAULT_SYSTEM: SystemId = 'open-tabletop';

export const systemOf = (state: TableState): GameSystem => SYSTEMS[state.system ?? DEFAULT_SYSTEM];

export const viewOf = (state: TableState): TableView => new TableView(state, systemOf(state));
