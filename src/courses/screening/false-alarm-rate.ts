/** The share of honest students that may be marked, unless the user chooses another. */
export const DEFAULT_FALSE_ALARM_RATE: number = 0.02;
