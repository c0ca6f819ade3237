package org.dawnsmith.lua.ui.internal.editor;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.dawnsmith.lua.internal.Script;
import org.dawnsmith.lua.internal.assist.Indentation;
import org.dawnsmith.lua.internal.assist.SymbolReferences;
import org.dawnsmith.lua.internal.syntax.Comments;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.dawnsmith.lua.ui.internal.ReferencesQuery;
import org.dawnsmith.ui.internal.Messages;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.source.ICharacterPairMatcher;
import org.eclipse.jface.window.Window;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.handlers.HandlerUtil;

/** The commands of the Lua editor, told apart by the ends of their ids. */
public final class EditorCommands extends AbstractHandler {
  @Override
  @NonNullByDefault({})
  public Object execute(ExecutionEvent event) {
    if (HandlerUtil.getActiveEditor(event) instanceof LuaEditor editor) {
      String id = event.getCommand().getId();
      run(id.substring(id.lastIndexOf('.') + 1), editor);
    }
    return null;
  }

  private static void run(String command, LuaEditor editor) {
    switch (command) {
      case "definition" -> Hyperlinks.openDefinition(editor, editor.caret());
      case "showInMap" -> Hyperlinks.follow(editor, editor.caret());
      case "references" -> findReferences(editor);
      case "rename" -> rename(editor);
      case "outline" -> editor.outline().choose();
      case "signature" -> editor.signature().showSoon();
      case "toggleComment" ->
          rewriteLines(
              editor,
              lines ->
                  Comments.toggle(
                      editor.script().tokens().text().substring(lines.start(), lines.end())));
      case "indent" -> rewriteLines(editor, Indentation.of(editor.script().tokens())::correct);
      case "matchingBracket" -> jumpToBracket(editor);
      default -> throw new IllegalArgumentException(command);
    }
  }

  private static void findReferences(LuaEditor editor) {
    Tokens tokens = editor.script().tokens();
    int word = tokens.wordAt(editor.caret());
    if (word < 0) {
      Messages.status("Put the caret on a name first");
    } else {
      NewSearchUI.runQueryInBackground(
          new ReferencesQuery(
              editor.script().file(), tokens.text(), editor.caret(), tokens.source(word, word)));
    }
  }

  private static void rename(LuaEditor editor) {
    int offset = editor.caret();
    editor
        .script()
        .ask(
            "Rename",
            (script, monitor) -> Map.entry(script, SymbolReferences.ofLocal(script, offset)),
            found -> {
              Script script = found.getKey();
              List<Span> spans = found.getValue();
              String name =
                  script.text().substring(spans.getFirst().start(), spans.getFirst().end());
              var dialog =
                  new InputDialog(
                      editor.getSite().getShell(),
                      "Rename",
                      "New name of '" + name + "':",
                      name,
                      text -> SymbolReferences.objection(script, offset, text).orElse(null));
              if (dialog.open() == Window.OK
                  && editor.script().tokens().text().equals(script.text())) {
                editor.change(
                    () ->
                        spans
                            .reversed()
                            .forEach(span -> editor.script().replace(span, dialog.getValue())));
              }
            });
  }

  /** Replaces the whole lines of the selection. */
  private static void rewriteLines(LuaEditor editor, Function<Span, String> rewrite) {
    String text = editor.script().tokens().text();
    Point selection = editor.viewer().getSelectedRange();
    int lineEnd = text.indexOf('\n', selection.x + Math.max(0, selection.y - 1));
    var lines =
        new Span(
            text.lastIndexOf('\n', selection.x - 1) + 1, lineEnd < 0 ? text.length() : lineEnd);
    String rewritten = rewrite.apply(lines);
    if (!rewritten.equals(text.substring(lines.start(), lines.end()))) {
      editor.change(
          () -> {
            editor.script().replace(lines, rewritten);
            int caret = Math.max(lines.start(), selection.x + rewritten.length() - lines.length());
            editor
                .viewer()
                .setSelectedRange(
                    selection.y == 0 ? caret : lines.start(),
                    selection.y == 0 ? 0 : rewritten.stripTrailing().length());
          });
    }
  }

  private static void jumpToBracket(LuaEditor editor) {
    var matcher = new BracketMatcher(editor);
    if (matcher.match(editor.script().document(), editor.caret()) instanceof IRegion pair) {
      editor.selectAndReveal(
          pair.getOffset()
              + (matcher.getAnchor() == ICharacterPairMatcher.LEFT ? pair.getLength() : 1),
          0);
    }
  }
}
