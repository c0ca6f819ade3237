/*
 * Starts Dawnsmith on the Java runtime beside it, as the script "dawnsmith" does on Linux.
 * With WINDOWED it opens the IDE with no console, and shows a failure in a message box.
 */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST_COMMAND = 32767, LARGEST_BUNDLE_LIST = 1 << 20, LONGEST_REPORT = 2000 };

typedef struct {
  wchar_t chars[LONGEST_COMMAND];
  size_t length;
} Text;

static _Noreturn void fail(const wchar_t *message) {
  if (WINDOWED) {
    MessageBoxW(NULL, message, L"Dawnsmith", MB_ICONERROR);
  } else {
    fwprintf(stderr, L"dawnsmith: %ls\n", message);
  }
  ExitProcess(1);
}

static void put(Text *text, wchar_t letter, size_t times) {
  if (text->length + times >= LONGEST_COMMAND) {
    fail(L"The command line is longer than Windows allows.");
  }
  wmemset(text->chars + text->length, letter, times);
  text->length += times;
}

static void append(Text *text, const wchar_t *more) {
  for (; *more; more++) {
    put(text, *more, 1);
  }
}

/* Adds one quoted argument, made of the parts up to a NULL. Backslashes are special only before a quote. */
static void add_argument(Text *command, ...) {
  va_list parts;
  va_start(parts, command);
  size_t backslashes = 0;
  put(command, L'"', 1);
  for (const wchar_t *part; (part = va_arg(parts, const wchar_t *));) {
    for (; *part; part++) {
      put(command, L'\\', *part == L'"' ? backslashes + 1 : 0);
      put(command, *part, 1);
      backslashes = *part == L'\\' ? backslashes + 1 : 0;
    }
  }
  put(command, L'\\', backslashes);
  append(command, L"\" ");
  va_end(parts);
}

static const wchar_t *find_home(void) {
  static wchar_t path[LONGEST_COMMAND];
  GetModuleFileNameW(NULL, path, LONGEST_COMMAND);
  *wcsrchr(path, L'\\') = 0;
  return path;
}

static const char *read_bundle_list(const wchar_t *home) {
  static Text path;
  static char list[LARGEST_BUNDLE_LIST];
  append(&path, home);
  append(&path, L"\\configuration\\org.eclipse.equinox.simpleconfigurator\\bundles.info");
  FILE *file = _wfopen(path.chars, L"rb");
  if (!file) {
    fail(L"The rest of Dawnsmith is not beside this program. Unpack the whole archive, and start it from there.");
  }
  fread(list, 1, sizeof list - 1, file);
  fclose(file);
  return list;
}

static unsigned fnv1a(unsigned hash, const void *bytes, size_t count) {
  for (size_t i = 0; i < count; i++) {
    hash = (hash ^ ((const unsigned char *)bytes)[i]) * 16777619u;
  }
  return hash;
}

/* Nothing is written beside this program. Caches hold paths and versions, so each build in each place has its own. */
static const wchar_t *find_state(const wchar_t *home, const char *bundles) {
  static Text path;
  const wchar_t *cache = _wgetenv(L"LOCALAPPDATA");
  if (!cache) {
    fail(L"Set LOCALAPPDATA to a folder that you can write to.");
  }
  unsigned key = fnv1a(fnv1a(2166136261u, home, wcslen(home) * sizeof *home), bundles, strlen(bundles));
  wchar_t digits[16];
  append(&path, cache);
  append(&path, L"\\dawnsmith\\installations\\");
  append(&path, _ultow(key, digits, 10));
  return path.chars;
}

/* Equinox makes URLs of its folders without escaping them. */
static void require_plain(const wchar_t *folder) {
  if (wcspbrk(folder, L"#%") || wcsstr(folder, L"!\\") || folder[wcslen(folder) - 1] == L'!') {
    static Text message;
    append(&message, folder);
    append(&message, L" cannot be used. Its path must have no # or %, and no name that ends in !.");
    fail(message.chars);
  }
}

static void add_class_cache(Text *command, const wchar_t *state) {
  static Text cache;
  append(&cache, state);
  append(&cache, L"\\classes.jsa");
  if (GetFileAttributesW(cache.chars) != INVALID_FILE_ATTRIBUTES) {
    add_argument(command, L"-XX:SharedArchiveFile=", cache.chars, NULL);
    append(command, L"-XX:+VerifySharedSpaces "); /* A damaged one could crash Java. */
  }
}

static wchar_t *java_command(int count, wchar_t **arguments) {
  static Text command;
  const wchar_t *home = find_home();
  const wchar_t *state = find_state(home, read_bundle_list(home));
  require_plain(home);
  require_plain(state);
  DWORD mode;
  BOOL is_terminal = !WINDOWED && GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);

  add_argument(&command, home, L"\\runtime\\bin\\java.exe", NULL);
  add_argument(&command, L"@", home, L"\\dawnsmith.options", NULL);
  add_class_cache(&command, state);
  add_argument(&command, L"-Ddawnsmith.state=", state, NULL);
  add_argument(&command, L"-Ddawnsmith.terminal=", is_terminal ? L"true" : L"false", NULL);
  if (GetProcAddress(GetModuleHandleW(L"ntdll"), "wine_get_version")) {
    add_argument(&command, L"-Djava.security.properties=", home, L"\\configuration\\wine.security", NULL);
    append(&command, L"-Ddawnsmith.copyFrames=true "); /* See GlSurface. */
  }
  const wchar_t *options = _wgetenv(L"DAWNSMITH_JAVA_OPTS");
  append(&command, options ? options : L"");
  append(&command, L" -jar ");
  add_argument(&command, home, L"\\quick.jar", NULL);
  append(&command, WINDOWED ? L"ide " : L"");
  for (int i = 1; i < count; i++) {
    add_argument(&command, arguments[i], NULL); /* Quoted, so that Java expands no wildcard. */
  }
  return command.chars;
}

/* Java ends with this process, but what Java starts, such as the game, does not. */
static void tie_to_this_process(HANDLE process) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
      .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK};
  HANDLE job = CreateJobObjectW(NULL, NULL);
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(job, process);
}

static DWORD run(wchar_t *command, DWORD flags, HANDLE out, HANDLE err) {
  STARTUPINFOW start = {.cb = sizeof start,
                        .dwFlags = STARTF_USESTDHANDLES,
                        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                        .hStdOutput = out,
                        .hStdError = err};
  PROCESS_INFORMATION java;
  if (!CreateProcessW(NULL, command, NULL, NULL, TRUE, flags, NULL, NULL, &start, &java)) {
    fail(L"runtime\\bin\\java.exe does not start. Unpack the archive again.");
  }
  tie_to_this_process(java.hProcess);
  WaitForSingleObject(java.hProcess, INFINITE);
  DWORD code = 1;
  GetExitCodeProcess(java.hProcess, &code);
  return code;
}

/* Java gets Ctrl+C too, and ends in good order. */
static BOOL WINAPI wait_for_java(DWORD event) {
  return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

static DWORD run_on_console(wchar_t *command) {
  UINT code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  SetConsoleCtrlHandler(wait_for_java, TRUE);
  DWORD code = run(command, 0, GetStdHandle(STD_OUTPUT_HANDLE), GetStdHandle(STD_ERROR_HANDLE));
  SetConsoleOutputCP(code_page);
  return code;
}

static HANDLE open_temporary_file(void) {
  wchar_t folder[MAX_PATH + 1] = L".", path[MAX_PATH] = L"";
  GetTempPathW(MAX_PATH + 1, folder);
  GetTempFileNameW(folder, L"daw", 0, path);
  SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
  return CreateFileW(path, GENERIC_READ | GENERIC_WRITE, 0, &inherited, CREATE_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
}

static DWORD run_windowed(wchar_t *command) {
  HANDLE log = open_temporary_file();
  if (run(command, CREATE_NO_WINDOW, log, log) == 0) {
    return 0;
  }
  char end[LONGEST_REPORT];
  wchar_t report[LONGEST_REPORT + 1] = L"";
  DWORD size = GetFileSize(log, NULL), count = 0;
  SetFilePointer(log, size > sizeof end ? size - sizeof end : 0, NULL, FILE_BEGIN);
  ReadFile(log, end, sizeof end, &count, NULL);
  MultiByteToWideChar(CP_UTF8, 0, end, count, report, LONGEST_REPORT);
  fail(count ? report : L"The IDE ended unexpectedly. \"dawnsmith ide\" in a terminal may say why.");
}

int wmain(int count, wchar_t **arguments) {
  wchar_t *command = java_command(count, arguments);
  return WINDOWED ? run_windowed(command) : run_on_console(command);
}
