export const NO_MATCHER: string = "no contender has the learner matcher; try --method siamese";
