// Runs JPlag with its defaults on each folder given after the language, and prints each pair of files with its score.

import de.jplag.JPlag;
import de.jplag.Language;
import de.jplag.options.JPlagOptions;
import java.io.File;
import java.util.Set;

public class Peer {
  public static void main(String[] args) throws Exception {
    for (int at = 1; at < args.length; at++) {
      Language language = args[0].equals("c") ? new de.jplag.c.CLanguage() : new de.jplag.java.JavaLanguage();
      var options = new JPlagOptions(language, Set.of(new File(args[at])), Set.of());
      var lines = new StringBuilder();
      for (var pair : JPlag.run(options).getAllComparisons())
        lines.append(pair.firstSubmission().getName() + "\t" + pair.secondSubmission().getName() + "\t" + pair.similarity() + "\n");
      System.out.print(lines);
    }
  }
}
