package org.dawnsmith.lua.ui.internal.editor;

import java.util.List;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.lua.internal.Script;
import org.dawnsmith.lua.internal.assist.SymbolReferences;
import org.dawnsmith.lua.internal.links.Target;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.ui.internal.ScriptFile;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.Navigation;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;

/** Ctrl+click: to the map for what is in it, and otherwise to the definition. */
@NonNullByDefault({})
record Hyperlinks(LuaEditor editor) implements IHyperlinkDetector {
  @Override
  public IHyperlink[] detectHyperlinks(ITextViewer viewer, IRegion region, boolean several) {
    int offset = region.getOffset();
    Script script = editor.script().current().orElse(null);
    if (script == null
        || Target.at(script, offset).isEmpty()
            && SymbolReferences.definition(script, offset).isEmpty()) {
      return null;
    }
    Span word = script.tokens().span(script.tokens().wordAt(offset));
    return new IHyperlink[] {new Jump(editor, word)};
  }

  /**
   * Selects and frames what a word stands for; if the map does not show it, opens its definition.
   */
  static void follow(LuaEditor editor, int offset) {
    ScriptFile file = editor.script().file();
    editor
        .script()
        .ask(
            "Show in Map",
            (script, monitor) ->
                Target.at(script, offset)
                    .map(use -> file.links().rows(script, use.target(), monitor))
                    .orElse(List.of()),
            rows -> {
              if (rows.isEmpty()) {
                openDefinition(editor, offset);
              } else {
                editor.getSite().getPage().getNavigationHistory().markLocation(editor);
                Navigation.goTo(file.session().orElseThrow(), new Members(rows, List.of()));
              }
            });
  }

  static void openDefinition(LuaEditor editor, int offset) {
    editor
        .script()
        .ask(
            "Go to Definition",
            (script, monitor) -> SymbolReferences.definition(script, offset),
            found ->
                found.ifPresentOrElse(
                    ScriptFile::show,
                    () -> Messages.status("No definition or map object is known for this")));
  }

  private record Jump(LuaEditor editor, Span word) implements IHyperlink {
    @Override
    public IRegion getHyperlinkRegion() {
      return new Region(word.start(), word.length());
    }

    @Override
    public String getTypeLabel() {
      return null;
    }

    @Override
    public String getHyperlinkText() {
      return null;
    }

    @Override
    public void open() {
      follow(editor, word.start());
    }
  }
}
