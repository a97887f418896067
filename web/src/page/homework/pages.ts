/** Each is a `state` of the Practice view. */
export const HOMEWORK_PAGES = ["sheet", "worksheet", "key", "mark"] as const;
export type HomeworkPage = (typeof HOMEWORK_PAGES)[number];

export function homeworkPage(state: string): HomeworkPage | undefined {
  return HOMEWORK_PAGES.find((page) => page === state);
}
