import { wordList } from "../../syntax/language.ts";
import { languages } from "../../syntax/languages.ts";

/** Keywords and names from standard libraries. They identify nobody, however few students use them. */
export const PROGRAMMING_WORDS: ReadonlySet<string> = new Set([
  ...languages.flatMap(({ keywords }) => keywords),
  ...wordList(`
    include define ifdef ifndef endif pragma undef main argc argv stdio stdlib stdbool stdint stddef string strings ctype
    math limits errno unistd assert printf fprintf sprintf snprintf scanf fscanf sscanf getchar putchar gets puts fgets
    fputs getc putc fgetc fputc ungetc getline fopen fclose fread fwrite fflush feof stdin stdout stderr perror exit
    malloc calloc realloc free memset memcpy memmove memcmp strlen strcpy strncpy strcat strncat strcmp strncmp strchr
    strrchr strstr strtok strdup strcspn strtol atoi atol atof isdigit isalpha isalnum isspace isupper islower tolower
    toupper qsort bsearch rand srand abs fabs sqrt pow exp log floor ceil round sin cos tan max min NULL EOF size_t
    std iostream fstream sstream iomanip algorithm cstdio cstring cmath cin cout cerr endl vector deque queue stack pair
    unordered_map unordered_set priority_queue push_back emplace_back pop_back lower_bound upper_bound begin end size
    print input len range list dict set tuple str repr sum any all map filter zip enumerate sorted reversed divmod ord
    chr iter next open isinstance hasattr getattr self cls args kwargs append extend insert pop remove sort reverse
    split join strip lstrip rstrip replace format lower upper startswith endswith items keys values setdefault sys
    itertools functools collections defaultdict namedtuple Counter heapq bisect random typing dataclass json numpy pandas
    Exception ValueError TypeError KeyError IndexError __init__ __name__ __main__ __str__ __repr__
    java util System out println String StringBuilder Integer Double Long Boolean Character Object Math Scanner List
    ArrayList LinkedList Map HashMap TreeMap Set HashSet Arrays Collections Override IOException BufferedReader toString
    equals hashCode length charAt substring indexOf nextInt nextLine parseInt console forEach reduce push slice splice
    Console WriteLine ReadLine fmt Println Printf Vec Option Some Result unwrap usize
  `),
]);
