import type { RollTable } from '../../../model';

const HOW_EFFECTS_READ =
  'An effect such as "-2 DEX", "+1 AC", "+3 HP", "+1 attack" or "+1 damage" is applied by itself.';

const row = (upTo: number, ...cells: string[]) => ({ upTo, cells });

export const WOUNDS: RollTable = {
  id: 'wounds',
  name: 'Wounds (house table)',
  about: `Add each untreated wound and the attack's bonus. ${HOW_EFFECTS_READ} One that begins "Unconscious" or "Dead" is too.`,
  dice: '1d12',
  columns: ['Wound', 'Until treated', 'Once treated'],
  rows: [
    row(2, 'Split brow', 'Blood in the eyes: -2 ALR', 'A scar worth a story'),
    row(4, 'Wrenched shoulder', '-2 attack', 'It aches before rain'),
    row(6, 'Gashed leg', '-4 DEX', 'A slight limp: -1 DEX'),
    row(8, 'Cracked ribs', '-2 AC', 'Short of breath: -1 CON'),
    row(9, 'Broken jaw', 'Cannot speak clearly: -4 CHA', 'A crooked grin: -1 CHA'),
    row(10, 'Broken arm', '-4 STR, -2 attack', 'It set badly: -1 STR'),
    row(11, 'Cracked skull', 'Unconscious', 'Headaches: -1 INT'),
    row(12, 'Run through', 'Unconscious', 'Never quite whole: -2 CON, -1 HP'),
    row(13, 'Killing blow', 'Dead', 'Dead'),
  ],
};

export const ADVANCEMENT: RollTable = {
  id: 'advancement',
  name: 'Advancement (house table)',
  about: `For the Bastard, who is fighter, specialist and mage in one. ${HOW_EFFECTS_READ} One that names a skill asks which.`,
  dice: '1d12',
  columns: ['Advance', 'Effect'],
  rows: [
    row(1, 'Drilled', '+1 attack'),
    row(2, 'Heavy-handed', '+1 damage'),
    row(3, 'Slippery', '+1 AC'),
    row(4, 'Hard to kill', '+3 HP'),
    row(5, 'Brawny', '+1 STR'),
    row(6, 'Deft', '+1 DEX'),
    row(7, 'Hale', '+1 CON'),
    row(8, 'Bookish', '+1 INT'),
    row(9, 'Watchful', '+1 ALR'),
    row(10, 'Winning', '+1 CHA'),
    row(11, 'Practised', 'Learn a skill, or better one'),
    row(12, 'Dabbler', 'Write a new spell in your book'),
  ],
};
