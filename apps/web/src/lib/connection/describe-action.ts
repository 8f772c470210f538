import { counted, NOUNS, type Action, type Id, type TableState } from '@darklantern/rules';

type SimpleAction = Exclude<
  Action['type'],
  'say' | 'roll' | 'move' | 'hit-points' | 'condition' | 'act' | 'edit' | 'door'
>;

/** `$` stands for the token that the action names. */
const DESCRIPTIONS: Record<SimpleAction, string> = {
  found: 'Make the table',
  join: 'Take a seat',
  unseat: 'Remove a seat',
  'renew-invite': 'Renew the invite link',
  rename: 'Rename a seat',
  settings: 'Change the table’s settings',
  claim: 'Play $',
  release: 'Stop playing $',
  'new-hero': 'Make a hero',
  'save-roll': 'Change a saved roll',
  'save-table': 'Save a roll table',
  'delete-table': 'Delete a roll table',
  'roll-table': 'Roll on a table',
  publish: 'Bring a scene to the table',
  withdraw: 'Take a scene back into prep',
  show: 'Show a scene',
  appear: 'Bring something hidden into view',
  'undo-move': 'Take back the move of $',
  'undo-light': 'Take back a change to the light of $',
  face: 'Turn $',
  'switch-light': 'Switch the light of $',
  'switch-placed-light': 'Switch a light',
  'carry-light': 'Change the lights of $',
  'drop-light': 'Drop the light of $',
  'pick-up-light': 'Pick up a light with $',
  reveal: 'Reveal an area',
  conceal: 'Conceal an area',
  'reset-fog': 'Reset the fog',
  'undo-fog': 'Take back a change to the fog',
  sheet: 'Change the sheet of $',
  book: 'Change the table’s rules',
  restyle: 'Change the name or look of $',
  overrule: 'Change a result',
  dismiss: 'Dismiss a question',
  'start-fight': 'Start a fight',
  'join-fight': 'Add to the fight',
  'leave-fight': 'Take $ out of the fight',
  reorder: 'Change the turn order',
  'take-turn': 'Take the turn of $',
  'end-turn': 'End a turn',
  'skip-turn': 'Skip a turn',
  'end-fight': 'End the fight',
  wait: 'Let time pass',
};

const DOOR_VERBS = { open: 'Open', closed: 'Close', locked: 'Lock' };

/** An action in a few words, for someone who must decide whether to do it again. */
export function describeAction(action: Action, state: Pick<TableState, 'tokens'>): string {
  const nameOf = (token: Id | undefined) => state.tokens[token ?? '']?.name ?? 'a token';
  switch (action.type) {
    case 'say':
      return `Say “${action.text}”`;
    case 'roll':
      return `Roll ${action.expression}`;
    case 'door':
      return `${DOOR_VERBS[action.to]} a door`;
    case 'move': {
      const end = action.path.at(-1);
      return `Move ${nameOf(action.token)}${end ? ` to column ${end.col + 1}, row ${end.row + 1}` : ''}`;
    }
    case 'hit-points':
      return `${action.by < 0 ? 'Hurt' : 'Heal'} ${nameOf(action.token)} by ${Math.abs(action.by)}`;
    case 'condition':
      return `Change “${action.name}” on ${nameOf(action.token)}`;
    case 'act': {
      if (action.prompt !== undefined) return 'Answer a question';
      const against = action.targets?.length ? ` on ${action.targets.map(nameOf).join(', ')}` : '';
      return action.actor ? `An action by ${nameOf(action.actor)}${against}` : 'A table action';
    }
    case 'edit': {
      const nouns = new Set(action.edits.map((edit) => ('kind' in edit ? NOUNS[edit.kind] : '')));
      const [noun] = nouns;
      return noun && nouns.size === 1
        ? `Edit ${counted(action.edits.length, noun)}`
        : 'Edit a scene';
    }
    default: {
      const token = 'token' in action ? action.token : undefined;
      const name = typeof token === 'object' ? token.name : nameOf(token);
      return DESCRIPTIONS[action.type].replace('$', () => name);
    }
  }
}
