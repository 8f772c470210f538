import * as v from 'valibot';
import { IdSchema, text, whole } from '../../../data/schema';

export const recordField = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.optional(v.record(IdSchema, schema), () => ({}));
export const numberField = (least: number, most: number, initially: number) =>
  v.optional(whole(least, most), initially);
export const textField = (most: number, initially = '') => v.optional(text(most), initially);
