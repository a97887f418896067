/** A number with its thousands set apart. */
export const number = (value: number): string => value.toLocaleString("en");

/** Such as "1 match" and "1,000 matches". */
export const count = (value: number, one: string, many = `${one}s`): string =>
  `${number(value)} ${value === 1 ? one : many}`;
