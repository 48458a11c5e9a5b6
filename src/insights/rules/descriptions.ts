/** By each rule's name, what it finds and what to do, in words that fit any file. */
export const descriptions: Readonly<Record<string, { readonly finds: string; readonly remedy: string }>> = {
  "deep-nesting": {
    finds:
      "Loops and branches stand four or more levels deep, so a reader has to keep many conditions in mind.",
    remedy:
      "Move the inner part into a function of its own, or deal with special cases first and leave early.",
  },
  "complex-function": {
    finds: "A function has ten or more branches and loops, which makes it hard to test every path.",
    remedy: "Split it into functions that each make a few decisions.",
  },
  "tangled-function": {
    finds: "A function has a cognitive complexity over 15: its flow is often broken, and at depth.",
    remedy:
      "Leave early in special cases, give long conditions a name, and move nested parts into functions.",
  },
  "long-function": {
    finds: "A function has 50 or more lines of statements.",
    remedy: "Give each of its steps a function with a name that says what it does.",
  },
  "repeated-block": {
    finds:
      "The same statements recur with at most three names or values changed, so a fix has to be made in each copy.",
    remedy: "Write them once, in a function or a loop, and pass in what differs.",
  },
  "long-expression": {
    finds: "One expression has twelve or more operators.",
    remedy: "Work out its parts in variables whose names say what they mean.",
  },
  "unreachable-code": {
    finds: "Code follows a jump, or stands under a condition that is always false.",
    remedy: "Move it to where it can run, or delete it.",
  },
  "unused-variable": {
    finds: "A variable or private field is never read.",
    remedy: "Check whether it should be. If not, delete it, but keep any call that has to happen.",
  },
  "unused-function": {
    finds: "Nothing that runs in the file calls a function.",
    remedy: "Delete it, unless another file needs it.",
  },
  "unused-import": {
    finds: "An imported name is never used.",
    remedy: "Take it out of the import.",
  },
  "unused-include": {
    finds: "Nothing from an included header is used.",
    remedy: "Take the include out.",
  },
  "unused-macro": {
    finds: "A macro is defined and never used.",
    remedy: "Delete it, unless another file needs it.",
  },
  "unused-type": {
    finds: "A type is defined and never used.",
    remedy: "Delete it, unless another file needs it.",
  },
  "debugging-output": {
    finds: "A call to a debugger, or a print that was added to find a fault, is still in the program.",
    remedy: "Delete it, or put it under a debug flag.",
  },
  "commented-out-code": {
    finds: "A comment holds lines of code, and a reader cannot tell whether they still matter.",
    remedy: "Delete them. Version control keeps old code.",
  },
  "identical-branches": {
    finds: "An if and its else have the same body, so the test decides nothing.",
    remedy: "Check whether one branch should differ. If not, keep the body and drop the test.",
  },
  "empty-branch": {
    finds: "A branch does nothing. A semicolon straight after a condition is often a mistake.",
    remedy: "Fill the branch or delete it. If only the else has work to do, invert the condition.",
  },
  "redundant-test": {
    finds: "An else-if repeats the test before it or is its opposite, so its answer is already known.",
    remedy: "Correct a repeated test, and replace an opposite one with a plain else.",
  },
  "redundant-comparison": {
    finds: "A truth value is compared with true or false, or is used only to choose between them.",
    remedy: "Use the value itself, or its negation.",
  },
  "returned-condition": {
    finds: "A branch only returns true or false according to its condition.",
    remedy: "Return the condition itself.",
  },
  "needless-else": {
    finds: "An else follows a branch that always leaves, and nests its code for no reason.",
    remedy: "Drop the else, and put its code after the if.",
  },
  "mergeable-if": {
    finds: "A short if holds nothing but another if.",
    remedy: "Join the two conditions in one if.",
  },
  "unexplained-function": {
    finds: "A function has at least 20 lines of statements and 4 decisions, with no comment in or above it.",
    remedy: "Say in a comment what it is for, and why it works as it does.",
  },
};
