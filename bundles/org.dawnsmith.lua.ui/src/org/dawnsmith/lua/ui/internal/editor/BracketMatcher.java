package org.dawnsmith.lua.ui.internal.editor;

import org.dawnsmith.lua.internal.assist.MatchedBlocks;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.ICharacterPairMatcher;

/**
 * Finds the partner of the bracket beside the caret. Brackets in strings and comments have none.
 */
@NonNullByDefault({})
final class BracketMatcher implements ICharacterPairMatcher {
  private static final String BRACKETS = "()[]{}";

  private final LuaEditor editor;
  private int anchor;

  BracketMatcher(LuaEditor editor) {
    this.editor = editor;
  }

  @Override
  public IRegion match(IDocument document, int offset) {
    Tokens tokens = editor.script().tokens();
    for (int at : new int[] {offset - 1, offset}) {
      Span pair =
          at >= 0 && at < tokens.text().length() && BRACKETS.indexOf(tokens.text().charAt(at)) >= 0
              ? new MatchedBlocks(tokens).brackets(at).orElse(null)
              : null;
      if (pair != null) {
        anchor = pair.start() == at ? LEFT : RIGHT;
        return new Region(pair.start(), pair.length());
      }
    }
    return null;
  }

  @Override
  public int getAnchor() {
    return anchor;
  }

  @Override
  public void clear() {}

  @Override
  public void dispose() {}
}
