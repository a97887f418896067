import { playerName } from "./common.ts";
import { number } from "./numbers.ts";

/** Who a sentence is about. "You" takes another form of the verb. */
export interface Subject {
  name: string;
  isYou: boolean;
}

const verb = ({ name, isYou }: Subject, plain: string, third = `${plain}s`): string =>
  `${name} ${isYou ? plain : third}`;

/** The words of a game in play. */
export const gameText = {
  you: "You",
  computer: "The computer",
  turn: ({ name, isYou }: Subject): string => (isYou ? "Your move" : `${name} to move`),
  thinking: "Computer\u2019s move",
  moveNow: "Move now",
  wins: (winner: Subject): string => `${verb(winner, "win")}!`,
  ending: {
    last: (winner: Subject): string => `${winner.name} made the last move.`,
    misere: (loser: Subject): string => `${loser.name} had to make the last move.`,
    poison: (loser: Subject): string => `${verb(loser, "are", "is")} left with the poison.`,
    unplayed: "There is no move to make.",
  },
  canWin: (mover: Subject, moves: number | null): string =>
    `${mover.name} can force a win` +
    (moves === null ? "." : `: ${moves === 1 ? "only one move" : `any of ${moves} moves`} works.`),
  mustLose: (other: Subject, mover: Subject): string =>
    `${other.name} can force a win, whatever ${verb(mover, "play").replace(/^(You|The)/, (word) => word.toLowerCase())}.`,
  over: "The game is over.",
  unknown: "Who wins is not known yet.",
  outcome: { P: "The player to move loses", N: "The player to move wins" },
  leadsTo: (wins: boolean, grundy: number | null): string =>
    `${wins ? "a winning move" : "not a winning move"}${grundy === null ? "" : `, to value ${grundy}`}`,
  legend: "Each move shows the value it leaves: 0 wins.",
  findMove: "Show a winning move",
  foundMove: (words: string, move: string): string =>
    `${words}${words.includes(move) ? "" : ` (${move})`}.`,
  noMoveFound: "No winning move was found in time.",
  played: (player: string, move: string): string => `${player} played ${move}.`,
  took: (player: string, matches: number, heap: number): string =>
    `${player} took ${number(matches)} from heap ${heap}.`,
  guessed: "No proof came in time: it is guessing.",
  rules: {
    nim: "Take any number of matches from one row.",
    chomp: "Bite off a square and all beyond it.",
    cram: "Lay a domino on two free cells.",
    dots: "Join two free dots, across or down.",
    crosses: "Cross out two free cells that share a side.",
    poset: "Take an element and everything above it.",
    sum: "Move in any one of the games.",
  },
  goal: {
    last: "Whoever moves last wins.",
    misere: "Whoever moves last loses.",
    poison: "Whoever gets the poison loses.",
  },
  noMirror: "You may not answer a move with its half-turn image.",
  partValue: "value",
  restore: (move: string, part: number, from: number, to: number): string =>
    `The move ${move} takes part ${part} from ${from} to ${to}, and so restores 0.`,
  balanced: "The sum is 0, and every move will spoil that.",
  misereSum: "In mis\u00e8re play the values of the parts do not add.",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  previous: "Back",
  next: "Next",
  step: (at: number, total: number): string => `Move ${at} of ${total}`,
  hideValues: "Hide values",
  showValues: "Show values",
  valuesKey: "Shortcut: V",
  moveList: "Moves",
  start: "Start",
  listedMove: (number: number, move: string): string =>
    `Move ${number}, ${playerName(2 - (number % 2))}: ${move}`,
  opponent: "Opponent",
  opponents: {
    friend: "A friend",
    easy: "Computer: easy",
    medium: "Computer: medium",
    perfect: "Computer: perfect",
  },
};
