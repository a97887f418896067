// What the tests of tables, exercises and homework share.

import { ready } from "../../web/src/engine/index.ts";
import { Exercise } from "../../web/src/state/exercise/exercise.ts";
import { readSetting } from "../../web/src/state/exercise/setting.ts";

await ready();

/** Resolves once `holds` is true of a store, and rejects if the store fails first. */
export function until(store, holds) {
  return new Promise((resolve, reject) => {
    const look = () => {
      if (store.failure) reject(store.failure);
      else if (holds()) resolve(leave());
    };
    const leave = store.subscribe(look);
    look();
  });
}

/** An exercise that is ready, with the events that it fires. */
export async function open(attributes, work?) {
  const exercise = Object.assign(new Exercise(readSetting(attributes), work), { events: [] });
  exercise.onAnswer = (marked) => exercise.events.push(marked);
  await until(exercise, () => exercise.round);
  return exercise;
}

/** Does something, and resolves with the next thing that the exercise says. */
export async function said(exercise, act) {
  const before = exercise.round.feedback;
  act(exercise.round);
  await until(exercise, () => exercise.round.feedback && exercise.round.feedback !== before);
  return exercise.round.feedback.why({});
}

/** A browser's storage. */
export function memory(text = null) {
  const keeper = {
    text,
    read: () => keeper.text,
    write(written) {
      keeper.text = written;
      return true;
    },
  };
  return keeper;
}

export const refusing = { read: () => null, write: () => false };
