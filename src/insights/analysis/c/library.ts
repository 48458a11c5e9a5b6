import { wordSet } from "../../../syntax/language.ts";

const C_HEADERS: Readonly<Record<string, string>> = {
  stdio: `printf scanf fprintf fscanf sprintf snprintf sscanf vprintf vfprintf vsprintf vsnprintf puts gets fputs
    fgets getchar putchar getc putc fgetc fputc ungetc fopen freopen fclose fflush fread fwrite fseek ftell rewind
    feof ferror perror setbuf setvbuf remove rename stdin stdout stderr FILE EOF BUFSIZ SEEK_SET SEEK_CUR SEEK_END
    NULL size_t`,
  stdlib: `malloc calloc realloc free exit abort atexit atoi atol atoll atof strtol strtoll strtoul strtoull strtod
    rand srand qsort bsearch abs labs llabs div system getenv RAND_MAX EXIT_SUCCESS EXIT_FAILURE NULL size_t`,
  string: `strlen strcpy strncpy strcat strncat strcmp strncmp strchr strrchr strstr strtok strspn strcspn strpbrk
    strerror memset memcpy memmove memcmp memchr NULL size_t`,
  math: `sqrt sqrtl sqrtf cbrt pow powl powf exp exp2 log logl log2 log10 sin cos tan asin acos acosl atan atanl
    atan2 sinh cosh tanh hypot ceil ceill floor floorl round roundl llround lround trunc fabs fabsl fabsf fmod fmin
    fmax modf frexp ldexp expm1 log1p logb asinh acosh atanh erf erfc tgamma lgamma rint lrint llrint nearbyint
    remainder copysign nextafter fdim fma signbit isfinite isnan isinf M_PI HUGE_VAL INFINITY NAN`,
  ctype: "isalpha isdigit isalnum isspace isupper islower ispunct isprint isxdigit toupper tolower",
  limits: `INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN ULONG_MAX LLONG_MAX LLONG_MIN ULLONG_MAX CHAR_MAX CHAR_MIN
    CHAR_BIT SHRT_MAX SHRT_MIN`,
  float: "FLT_MAX FLT_MIN FLT_EPSILON DBL_MAX DBL_MIN DBL_EPSILON LDBL_MAX",
  time: "time clock difftime time_t clock_t CLOCKS_PER_SEC NULL size_t",
  assert: "assert",
  stdint:
    "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t INT32_MAX INT64_MAX INT32_MIN INT64_MIN",
};

const CPP_HEADERS: Readonly<Record<string, string>> = {
  // The standard does not promise the names from `string` on, but every library's <iostream> declares them.
  iostream: `cin cout cerr clog endl flush ios ios_base istream ostream fixed boolalpha hex dec ws
    string pair make_pair min max swap size_t NULL`,
  iomanip: "setprecision setw setfill",
  fstream: "ifstream ofstream fstream",
  sstream: "stringstream istringstream ostringstream",
  string: "string getline to_string stoi stol stoll stod swap begin end",
  vector: "vector swap begin end",
  deque: "deque swap begin end",
  list: "list swap begin end",
  set: "set multiset swap begin end",
  map: "map multimap pair make_pair swap begin end",
  unordered_set: "unordered_set unordered_multiset",
  unordered_map: "unordered_map unordered_multimap",
  queue: "queue priority_queue",
  stack: "stack",
  bitset: "bitset",
  array: "array",
  tuple: "tuple make_tuple tie get",
  utility: "pair make_pair swap move forward",
  algorithm: `sort stable_sort reverse min max min_element max_element lower_bound upper_bound binary_search find
    find_if count count_if fill fill_n unique next_permutation prev_permutation random_shuffle shuffle copy
    transform rotate nth_element for_each all_of any_of none_of remove remove_if replace merge equal swap __gcd`,
  numeric: "accumulate iota partial_sum gcd lcm",
  functional: "function greater less",
  limits: "numeric_limits",
  complex: "complex",
  memory: "unique_ptr shared_ptr make_unique make_shared",
  random: "mt19937 mt19937_64 uniform_int_distribution random_device",
};

/** Some of the names that each standard header must declare. No list is complete, and nothing assumes so. */
export const HEADER_NAMES: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  ...Object.entries(C_HEADERS).flatMap(([stem, names]) =>
    [`${stem}.h`, `c${stem}`].map((header) => [header, wordSet(names)] as const),
  ),
  ...Object.entries(CPP_HEADERS).map(([header, names]) => [header, wordSet(names)] as const),
]);

export const LIBRARY_NAMES: ReadonlySet<string> = new Set(
  [...HEADER_NAMES.values()].flatMap((names) => [...names]).concat("std"),
);

const OTHER_SYSTEM_HEADERS: ReadonlySet<string> = wordSet(`
  stdbool.h stddef.h stdarg.h inttypes.h errno.h locale.h signal.h setjmp.h wchar.h wctype.h strings.h memory.h
  malloc.h unistd.h fcntl.h complex.h iso646.h conio.h immintrin.h x86intrin.h
`);

/** Any other header may define macros that change the meaning of this file, or use this file's names. */
export function isSystemHeader(header: string, isQuoted: boolean): boolean {
  if (/^(?:bits|ext|sys|tr1)[/\\]/.test(header) || HEADER_NAMES.has(header)) return true;
  return OTHER_SYSTEM_HEADERS.has(header) || (!isQuoted && /^[a-z0-9_]+$/.test(header));
}

/** Functions that the compiler or its library may call, though the file never names them. */
export const CALLED_IMPLICITLY: RegExp = new RegExp(
  `^(?:${[
    "_.*|w?main|w?WinMain|DllMain|begin|end|get|swap|iter_swap|iter_move|hash_value|make_error_\\w+",
    "malloc|calloc|realloc|free|aligned_alloc|posix_memalign|memalign|exit|abort|atexit|raise",
    "(?:mem|st[rp])(?:set|n?cpy|pcpy|move|n?cmp|r?chr|len|n?cat|to\\w+)|bcmp|bzero",
    "puts|putchar|f?putc|fputs|f?getc|ungetc|fwrite|fread|fflush|v?s?n?printf",
    "(?:abs|sqrt|pow|exp2?|log|log2|log10|a?sinh?|a?cosh?|a?tanh?|atan2|sincos|floor|ceil|ldexp)[fl]?",
  ].join("|")})$`,
);

/** Variables and macros that the library or its headers may read. */
export const READ_IMPLICITLY: RegExp =
  /^(?:_[A-Z_].*|NDEBUG|environ|opt(?:ind|err|arg|opt)|errno|std(?:in|out|err))$/;
