/*
 * The runtime's java.exe, built again for the sake of its manifest. Java reads its command line and its own path in the
 * process's code page, so the stock program does not start from a folder whose name is outside the system's language.
 */
#include <stdlib.h>
#include <windows.h>

/* These are in jli.dll, which is the whole of Java's launcher. */
typedef struct {
  char *text;
  unsigned char has_wildcard;
} Argument;

void JLI_InitArgProcessing(unsigned char is_tool, unsigned char no_argument_files);
void JLI_CmdToArgs(char *command_line);
int JLI_GetStdArgc(void);
Argument *JLI_GetStdArgs(void);
int JLI_Launch(int count, char **arguments, int tool_count, const char **tool_arguments, int class_path_count,
               const char **class_path, const char *full_version, const char *short_version, const char *program,
               const char *launcher, unsigned char is_tool, unsigned char expands_class_path, unsigned char is_windowed,
               int unused);

int main(void) {
  JLI_InitArgProcessing(FALSE, FALSE);
  JLI_CmdToArgs(GetCommandLineA());
  int count = JLI_GetStdArgc();
  char **arguments = calloc(count + 1, sizeof *arguments);
  if (!arguments) {
    return EXIT_FAILURE;
  }
  for (int i = 0; i < count; i++) {
    arguments[i] = JLI_GetStdArgs()[i].text;
  }
  return JLI_Launch(count, arguments, 0, NULL, 0, NULL, "", "", "java", "openjdk", FALSE, TRUE, FALSE, 0);
}
