import { count } from "./numbers.ts";

const moves = (total: number): string => count(total, "move");

/** The words of `<nimlab-puzzle>`. */
export const puzzleText = {
  check: "Check",
  hint: "Hint",
  again: "Start again",
  undo: "Undo",
  right: "Right.",
  wrong: "Not quite.",
  misere: "Whoever moves last loses.",
  finished: "This game is over, so it makes no exercise.",

  move: {
    prompt: "Find a winning move.",
    none: "No move wins",
    wins: "Whatever your opponent does now, you have an answer.",
    noneWins: "Every move from here lets your opponent win.",
    someWins: "There is a winning move.",
    refuted: "That lets the computer win. Play on to see how, or start again.",
  },
  win: {
    prompt: "Beat the computer from here. You choose who starts.",
    pass: "Let the computer start",
    won: "You have won.",
    lost: "The computer has won.",
    slip: (move: string): string => `It was sure to win after your move ${move}.`,
    badStart: "It was sure to win from the start: try letting the other side begin.",
    reply: (words: string): string =>
      `The computer's move: ${words[0].toLowerCase()}${words.slice(1)}.`,
    guess: "It is guessing.",
  },
  advice: {
    nim: "Write the heaps in binary, and leave an even number of ones in every column.",
    misereNim: "Play as in ordinary Nim, until you can leave an odd number of single matches.",
    chomp:
      "Two equal arms lose for the player to move. So do two rows, the top one shorter by one.",
    cram: "Try to leave a board on which you can answer every move, such as two regions alike.",
    sum: "Find the nimber of each part, and make their XOR 0.",
    other: "Work backwards from the end: leave a position from which every move loses.",
  },
  winningMoves: (count: number): string =>
    count === 1 ? "Exactly one move wins." : `${count || "No"} moves win.`,
  tryThis: (words: string): string => `Try this. ${words}.`,

  which: {
    prompt: (word: string): string =>
      `Which of these are ${word}, so that the player to move loses? Tick all that are.`,
    misplaced: (count: number): string =>
      count === 1 ? "One of them is still wrong." : `${count} of them are still wrong.`,
    done: "From those, every move gives the opponent a win.",
    advice: "A position loses if every move from it has a good answer. Try the smallest first.",
    shown: (number: number, word: string): string => `Number ${number} is ${word}.`,
    tooMany: (most: number): string => `An exercise can compare at most ${most} positions.`,
  },

  nimber: {
    prompt: "What is the nimber of this position?",
    field: "Nimber",
    done: (value: number): string => `${value} is the least number that no move leads to.`,
    reachable: (value: number, move: string): string =>
      `The move ${move} leads to a position of nimber ${value}, so this one cannot have it too.`,
    tooHigh: (value: number): string => `There is a number below ${value} that no move leads to.`,
    tooLow: (value: number): string => `Some move leads to a position of nimber ${value}.`,
    advice:
      "Find the nimber after each move. The answer is the least number that is not among them.",
    options: (values: number[]): string =>
      values.length ? `The moves lead to these nimbers: ${values.join(", ")}.` : "No move is left.",
    answer: (value: number): string => `The nimber is ${value}.`,
  },

  shortest: {
    prompt: (best?: number): string =>
      "Play both sides, and end the game in as few moves as you can." +
      (best === undefined ? "" : ` It can be done in ${best}.`),
    count: (count: number): string => `${moves(count)} so far`,
    done: (count: number): string => `No game is shorter than ${moves(count)}.`,
    long: (count: number, best: number): string =>
      `That took ${moves(count)}, and ${best} will do.`,
    astray: (count: number): string =>
      `From here the game takes at least ${moves(count)} in all. Undo.`,
  },

  rebuild: {
    prompt: "Only halves of some dominoes are shown. Rebuild the game.",
    rules:
      "No two dominoes of one colour share an edge, no 2\u00d72 block is covered, and the covered " +
      "cells are connected. Red began. Choose a cell to turn it red, then blue, then empty again.",
    grid: "The board",
    cell: (name: string, mark: string, given: boolean): string =>
      `${name}, ${{ r: "red", b: "blue" }[mark] ?? "empty"}${given ? ", given" : ""}`,
    letter: { r: "R", b: "B" } as Record<string, string>,
    breach: {
      whole: "Each half needs its other half, in the same colour.",
      apart: "Two dominoes of one colour may not share an edge.",
      thin: "No 2\u00d72 block may be covered.",
      connected: "The covered cells must be connected.",
      turns: "Red began, so there are as many red dominoes as blue ones, or one more.",
    },
    rebuilt: "That is the layout. Two questions are left.",
    turn: "Whose turn is it?",
    winner: "Who wins, with best play?",
    wrongTurn: "Red began: count the dominoes of each colour.",
    wrongWinner:
      "The turn is right. Look again at the moves that are left: the rules above no longer bind them.",
    unanswered: "Answer both questions.",
    done: (player: string, winner: string): string => `${player} is to move, and ${winner} wins.`,
    total: (count: number): string => `There are ${count} dominoes in all.`,
    filled: (cell: string): string => `One more cell is now given: ${cell}.`,
    complete: "Every cell is right. Check it.",
    value: (player: string, grundy: number | null): string =>
      `${player} is to move, and the free cells have nimber ${grundy}.`,
  },
};
