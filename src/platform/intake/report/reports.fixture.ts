import { zip } from "../files.fixture.ts";

/** A page for each list of lines. An empty line leaves a gap. */
export function pdf(pages: readonly (readonly string[])[], trailer = "") {
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ...pages.flatMap((lines, at) => {
      const stream = `BT /F1 10 Tf 12 TL 50 750 Td ${lines.map((line) => `(${line}) Tj T*`).join(" ")} ET`;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 2000 792] /Resources << /Font << /F1 3 0 R >> >> /Contents ${5 + 2 * at} 0 R >>`,
        `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join("");
  return `%PDF-1.4\n${body}trailer\n<< /Root 1 0 R ${trailer} >>\n%%EOF\n`;
}

export function docx(...paragraphs: string[]) {
  const run = (text: string) => `<w:t xml:space="preserve">${text}</w:t>`;
  const body = paragraphs.map((text) => `<w:p><w:r>${text.split("\n").map(run).join("<w:br/>")}</w:r></w:p>`);
  return zip({
    "word/document.xml": `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body.join("")}</w:body></w:document>`,
  });
}

/** Running prose that shares no run of five words with that of another topic. */
export function essay(topic: string) {
  return `I began the ${topic} by reading the ${topic} task twice. My first ${topic} was far too ${topic} slow, so the ${topic} had to change. The ${topic} now passes every ${topic} test that the ${topic} sheet lists.\n`;
}
