package org.dawnsmith.lua.ui.internal.editor;

import java.util.Set;
import org.dawnsmith.lua.internal.assist.Indentation;
import org.dawnsmith.lua.internal.assist.MatchedBlocks;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;

/** Indents new lines and closing words, and closes brackets, as they are typed. */
@NonNullByDefault({})
record Typing(LuaEditor editor) implements IAutoEditStrategy {
  private static final String OPENERS = "({";
  private static final String CLOSERS = ")}";
  private static final Set<String> CLOSING_WORDS =
      Set.of("end", "else", "elseif", "until", "}", ")");

  @Override
  public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
    String typed = command.text;
    boolean newLine = typed.equals("\n") || typed.equals("\r\n");
    if (!newLine && typed.length() != 1) {
      return;
    }
    Tokens tokens = editor.script().tokens();
    Indentation indentation = Indentation.of(tokens);
    if (indentation.isInText(command.offset)) {
      return;
    }
    String text = tokens.text();
    int end = command.offset + command.length;
    if (newLine) {
      breakLine(command, indentation);
    } else if (typed.equals("\t")) {
      command.text = indentation.step();
    } else if (OPENERS.contains(typed)
        && (end == text.length() || " \t\r\n,)}".indexOf(text.charAt(end)) >= 0)) {
      command.text += CLOSERS.charAt(OPENERS.indexOf(typed));
      placeCaret(command, 1);
    } else if (CLOSERS.contains(typed)
        && command.length == 0
        && text.startsWith(typed, end)
        && new MatchedBlocks(tokens).bracketsAreClosed()) {
      command.length = 1;
    } else {
      alignClosingWord(command, text, indentation.step());
    }
  }

  private static void breakLine(DocumentCommand command, Indentation indentation) {
    String text = indentation.tokens().text();
    String lineBreak = command.text;
    while (text.startsWith(" ", command.offset + command.length)) {
      command.length++;
    }
    String indent = indentation.at(command.offset + command.length);
    command.text += indent;
    if (text.startsWith("{}", command.offset - 1) || text.startsWith("()", command.offset - 1)) {
      int caret = command.text.length() + indentation.step().length();
      command.text += indentation.step() + lineBreak + indent;
      placeCaret(command, caret);
    }
  }

  /**
   * A line that becomes a closing word moves out, and moves back if it goes on to be another word.
   */
  private static void alignClosingWord(DocumentCommand command, String text, String step) {
    int lineStart = text.lastIndexOf('\n', command.offset - 1) + 1;
    String before = text.substring(lineStart, command.offset).stripLeading();
    if (CLOSING_WORDS.contains(before + command.text)
        || CLOSING_WORDS.contains(before) && command.text.matches("\\w")) {
      String after =
          text.substring(0, command.offset)
              + command.text
              + text.substring(command.offset + command.length);
      command.text = new Indentation(Tokens.of(after), step).at(lineStart) + before + command.text;
      command.length += command.offset - lineStart;
      command.offset = lineStart;
    }
  }

  private static void placeCaret(DocumentCommand command, int inText) {
    command.caretOffset = command.offset + inText;
    command.shiftsCaret = false;
  }
}
