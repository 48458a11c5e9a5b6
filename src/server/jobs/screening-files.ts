// A large class's result is tens of megabytes, so it is also kept in pieces that the server need not parse.

export const OVERVIEW_FILE: string = ".overview.json";
/** Each student's JSON, one after another. */
export const STUDENTS_FILE: string = ".students";
/** A `StudentIndex`. */
export const STUDENT_INDEX_FILE: string = ".students.json";

/** Where each student stands in `STUDENTS_FILE`, in bytes. */
export type StudentIndex = [student: string, start: number, length: number][];
