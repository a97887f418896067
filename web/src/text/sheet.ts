import { section } from "./messages.ts";

/** The words of `<nimlab-sheet>` and of `mark`. */
export const sheetText = section("sheet", {
  student: "Your name",
  deal: "Deal my exercises",
  needsName: "This exercise is dealt for you. Enter your name at the top of the sheet.",
  personal: "Your name chooses your exercises, so write it the same way each time.",
  progress: "{{score}} of {{of}} solved",
  solved: "Exercise {{number}}: solved",
  missed: "Exercise {{number}}: no tries are left",
  open: "Exercise {{number}}: not solved yet",
  download: "Download my answers",
  kept: "Your work is kept in this browser. To hand it in, download the file and send it to your teacher.",
  notKept: "This browser does not keep your work. Download your answers before you leave the page.",
  clear: "Clear my work",
  clearAll: "Clear every answer and the name?",
  clearYes: "Clear them",
  clearNo: "Keep them",

  tooMany: "A sheet can hold at most {{most}} exercises.",
  tooLarge: "This is too large to be a file of answers.",
  notJson: "This is not whole JSON. The file may have been cut short or changed.",
  notAnswers: "This is not a file of nimlab answers.",
  laterVersion: "These answers come from a later version of nimlab.",
  damaged: "These answers are damaged at \u201c{{field}}\u201d.",
  badExercise: "Exercise {{number}} cannot be read: {{cause}}",
  otherSheet: "These answers belong to the sheet \u201c{{name}}\u201d.",
});
