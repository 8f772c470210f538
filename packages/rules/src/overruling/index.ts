export { overruledBy, type LoggedAction, type LoggedChapter, type OverruleAction } from './log';
export { canBeOverruled, nameOfCard, planOverruling, rulingOn, type Overruling } from './plan';
export { previewOverruling, type Preview, type PreviewLine } from './preview';
