import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { Gradebook } from "../../src/cli/class/gradebook.ts";
import { canvasExport, worksheet } from "./class.ts";
import { folderOf } from "./helpers.ts";

const inMoodle = (id, score, name = "Ana") => ({ student: { lms: "Moodle", name, id }, score, comment: ["a <b>\nc"] });
const inCanvas = (id, score) => ({ student: { lms: "Canvas", name: `s${id}`, id }, score, comment: [] });
const COMMENT = "<p>answerkey: a &lt;b&gt; c</p>";

async function fill(file: string | Uint8Array, grades, { column = undefined, id = "ball", delimiter = "," } = {}) {
  const path = `${folderOf({ "g.csv": file }).path}/g.csv`;
  const gradebook = await Gradebook.open(
    path,
    grades.map(({ student }) => student),
    [id],
    column,
  );
  const { text, notes } = gradebook.filled(grades);
  return { rows: parse(text, { bom: true, delimiter }), notes };
}

describe("Moodle's worksheet", () => {
  test("changes only where there is a score, and keeps the teacher's comments", async () => {
    const file = worksheet([
      [1, "Ana", "3.00", "<p>See me</p>\n<p>answerkey: old</p>"],
      [2, "Ana", "7.00", "By hand"],
      [3, "Bo"],
      [4, "Cai"],
      [5, "Dan"],
    ]);
    const grades = [
      inMoodle("1", 2 / 3),
      inMoodle("2", null),
      inMoodle("3", null),
      inMoodle("4", 0),
      inMoodle("9", 1, "Eva"),
    ];
    const { rows, notes } = await fill(file, grades);
    const expected = parse(file, { bom: true });
    Object.assign(expected[1], { 4: "6.67", 9: `<p>See me</p>\n${COMMENT}` });
    Object.assign(expected[4], { 4: "0.00", 9: COMMENT });
    expect(rows).toEqual(expected);
    expect(notes.join(" ")).toMatch(/out of 10: 2\..*earlier grade: 1\..*Not entered.*: Eva\.$/);
  });

  test.each([
    [
      "Spanish, saved by Excel",
      "Identificador;Nombre completo;Número de ID;Estado;Calificación;Calificación máxima;La calificación puede ser cambiada;Última modificación (entrega);Texto en línea;Última modificación (calificación);Comentarios de retroalimentación\r\nParticipante7;Ana;2026;Enviado;;10,00;Sí;lunes, 2 de marzo de 2026, 09:15;42;-;\r\n;;;;;;;;;;\r\n \r\n",
      4,
      "7,50",
    ],
    [
      "Chinese, with blind marking and a workflow",
      "标识,状态,成绩,最高成绩,评分流程状态,可以修改成绩,最后修改（作业）,最后修改（成绩）,反馈评语\n参与者7,已提交,100,100,未评分,是,-,2026年03月3日 星期二 10:00,\n",
      2,
      "75.00",
    ],
    [
      "UTF-16 with tabs",
      Buffer.from(
        "\ufeffID\tName\tStatus\tBewertung\tBestwertung\tÄnderbar\tAbgabe\tGeändert\tFeedback\nTeilnehmer/in7\tAna\tAbgegeben\t\t8,0\tJa\t-\t-\t\n",
        "utf16le",
      ),
      3,
      "6,00",
    ],
  ])("is read in %s", async (_name, file, column, points) => {
    const { rows } = await fill(file, [inMoodle("7", 0.75)]);
    expect([rows.length, rows[1][column], rows[1].at(-1)]).toEqual([2, points, COMMENT]);
  });

  test("gives a group's grade to its members, and not to the participant who has its id", async () => {
    const members = ["Team_A&B", "Team_A&B", "Other", "Default group"];
    const lines = members.map((group, index) => `Participant ${index + 1},N,Submitted,${group},,10.00,Yes,-,-`);
    const file = ["Identifier,Full name,Status,Group,Grade,Maximum,Changeable,Submitted,Graded", ...lines].join("\n");
    const { rows } = await fill(file, [inMoodle("3", 1, "Team AB"), inMoodle(undefined, 0.5, "Default group")]);
    expect(rows.slice(1).map((row) => [row[4], row.length])).toEqual([
      ["10.00", 9],
      ["10.00", 9],
      ["", 9],
      ["5.00", 9],
    ]);
  });

  test("takes neither of two submissions for one row", async () => {
    const { rows, notes } = await fill(worksheet([[1, "Ana"]]), [inMoodle("1", 1), inMoodle("1", 0, "Anna")]);
    expect([rows[1][4], notes.at(-1)]).toEqual(["", expect.stringContaining("Ana, Anna")]);
  });
});

describe("Canvas's gradebook", () => {
  test("changes only where there is a score, and not for a student who is excused", async () => {
    const file = canvasExport([
      [1, "Ruiz, Ana"],
      [2, "B", "EX"],
      [3, "C", "N/A"],
      [4, "D", "9.00"],
      [5, "E"],
    ]);
    const grades = [inCanvas("1", 0.5), inCanvas("2", 0), inCanvas("3", 1), inCanvas("4", null), inCanvas("5", null)];
    const expected = parse(file);
    expected[3][6] = "10.00";
    expect((await fill(file, grades, { column: "71" })).rows).toEqual(expected);
  });

  test("keeps semicolons and decimal commas, and finds the assignment that names the exercise", async () => {
    const file = canvasExport([[1, "A"]], { maximum: "7,50", delimiter: ";" }).replace("Lab 2", "Lab 2: Add second");
    const { rows } = await fill(file, [inCanvas("1", 0.5)], { id: "add-second", delimiter: ";" });
    expect(rows[3].slice(5, 7)).toEqual(["4.00", "3,75"]);
  });

  test("may have first and last names apart, and one assignment", async () => {
    const file = "LastName,FirstName,ID,SIS Login ID,Section,Lab (7)\n    Points Possible,,,,,5.00\nRuiz,Ana,1,a,A,\n";
    expect((await fill(file, [inCanvas("1", 1)])).rows[2][5]).toBe("5.00");
  });
});

test.each([
  ["several assignments", canvasExport([[1, "A"]]), /--column .*: Lab 1 \(70\), Lab 2 \(71\)$/],
  ["no points", canvasExport([[1, "A"]], { maximum: "0.00" }).replace("Lab 2", "Ball"), /points above 0/],
  ["the other LMS", worksheet([[1, "A"]]), /None of its students/],
  ["a scale", worksheet([[1, "A"]], "Fail\nPass"), /grade type Point/],
  ["words for a grade", worksheet([[1, "A", "absent"]]), /"absent" in row 2/],
  ["another file", "First name,Last name,Assignment: Lab (Real)\nAna,Ruiz,-\n", /Expected Moodle's grading worksheet/],
  ["an older encoding", Buffer.from(canvasExport([[1, "Muñoz"]]), "latin1"), /CSV UTF-8/],
  ["a short row", `${worksheet([[1, "A"]])}Participant 2,B\n`, /2 in row 3/],
  ["nothing", "", /Expected Moodle's/],
])("a gradebook is refused for %s", async (_name, file, message) => {
  await expect(fill(file, [inCanvas("1", 1)])).rejects.toThrow(message);
});
