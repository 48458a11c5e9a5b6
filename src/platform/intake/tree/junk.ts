type Rule = readonly [name: RegExp, reason: string];

// Folder names match in exact case, and "bin" and "out" are absent: people have such names, and Cargo keeps
// programs in src/bin.
const folderRules: readonly Rule[] = [
  [/^__MACOSX$/, "macOS metadata"],
  [/^\.(git|hg|svn)$/, "version control data"],
  [/^(node_modules|bower_components|\.?venv|site-packages)$/, "installed dependencies"],
  [/^(build|dist|target|obj|__pycache__|CMakeFiles|cmake-build-.*|.*\.(egg-info|dSYM))$/, "build output"],
  [/^\./, "a hidden folder"],
];

const fileRules: readonly Rule[] = [
  [/^(\._.*|\.DS_Store)$/, "macOS metadata"],
  [/^(thumbs\.db|desktop\.ini)$/i, "Windows metadata"],
  [/^\./, "a hidden file"],
  [/(~|\.(bak|orig|swp))$|^~\$/i, "an editor's backup"],
  [/\.(min\.(js|css)|(js|css)\.map|lock|iml)$|^(package-lock\.json|go\.sum)$/i, "a generated file"],
];

const formatRules: readonly Rule[] = [
  [/\.(png|jpe?g|gif|bmp|ico|svg|webp|tiff?|heic)$/i, "an image"],
  [/\.(mp[34]|wav|ogg|mov|avi|mkv|webm|ttf|otf|woff2?)$/i, "a sound, video or font file"],
  [/\.(doc|odt|rtf|pages)$/i, "an office document that ductus does not read; save it as .docx or PDF"],
  [/\.(pptx?|odp)$/i, "an office document"],
  [/\.(xlsx?|ods)$/i, "a spreadsheet; if it labels the files, save it as CSV"],
  [/\.(o|obj|a|so|dylib|dll|exe|pdb|class|jar|war|py[co]|wasm)$/i, "build output"],
  [
    /\.(7z|rar|bz2|xz|zst|gz)$/i,
    "packed in a way that ductus does not read; unpack it, or use zip or tar.gz",
  ],
];

export function junkFolderReason(name: string): string | undefined {
  return firstReason(folderRules, name);
}

/** Why to skip a file that a tool left behind. */
export function junkFileReason(name: string): string | undefined {
  return firstReason(fileRules, name);
}

/** Why to skip a file whose extension shows that it holds no source text. */
export function foreignFormatReason(name: string): string | undefined {
  return firstReason(formatRules, name);
}

function firstReason(rules: readonly Rule[], name: string): string | undefined {
  return rules.find(([pattern]) => pattern.test(name))?.[1];
}
