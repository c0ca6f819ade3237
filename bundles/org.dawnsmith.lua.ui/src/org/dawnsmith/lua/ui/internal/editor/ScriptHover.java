package org.dawnsmith.lua.ui.internal.editor;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.ObjectTitles;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.lua.internal.Script;
import org.dawnsmith.lua.internal.assist.Hover;
import org.dawnsmith.lua.internal.checks.Diagnostic;
import org.dawnsmith.lua.internal.links.Target;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.dawnsmith.lua.ui.internal.ScriptFile;
import org.dawnsmith.model.RowKey;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;

/**
 * Shows the value under the pointer in a paused script, or the problems there, or else what the
 * name there is. It is called outside the UI thread.
 */
@NonNullByDefault({})
record ScriptHover(LuaEditor editor)
    implements ITextHover, ITextHoverExtension, ITextHoverExtension2 {
  private static final int MOST_OBJECTS = 6;

  /** In the markup that Eclipse's plain information controls read. */
  static String html(String title, String text) {
    return "<b>" + escape(title) + "</b>" + (text.isEmpty() ? "" : "<br>" + escape(text));
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\n", "<br>");
  }

  @Override
  public IInformationControlCreator getHoverControlCreator() {
    return parent -> new DefaultInformationControl(parent, false);
  }

  @Override
  public IRegion getHoverRegion(ITextViewer viewer, int offset) {
    Tokens tokens = editor.script().tokens();
    int token = Math.max(0, tokens.before(offset + 1));
    return offset < tokens.end(token)
        ? new Region(tokens.start(token), tokens.span(token).length())
        : null;
  }

  @Override
  public Object getHoverInfo2(ITextViewer viewer, IRegion region) {
    Script script = editor.script().analyse();
    int offset = region.getOffset();
    List<String> names = Hover.namesEndingAt(script.facts().chunk(), offset);
    Optional<String> value =
        editor.script().file().workspace().pausedValues().describe(script.file(), names);
    if (value.isPresent()) {
      return html(String.join(".", names), value.get());
    }
    String problems =
        script.diagnostics().stream()
            .filter(
                problem -> {
                  Span place = Marks.placeOf(problem, script.tokens());
                  return place.start() < offset + region.getLength() && offset < place.end();
                })
            .map(Diagnostic::message)
            .collect(Collectors.joining("\n"));
    if (!problems.isEmpty()) {
      return escape(problems);
    }
    String objects = Target.at(script, offset).map(use -> objects(script, use.target())).orElse("");
    return Hover.at(script, offset)
        .map(hover -> html(hover.title(), (hover.text() + "\n" + objects).strip()))
        .orElse(objects.isEmpty() ? null : escape(objects));
  }

  @Override
  @Deprecated
  public String getHoverInfo(ITextViewer viewer, IRegion region) {
    return (String) getHoverInfo2(viewer, region);
  }

  private String objects(Script script, Target target) {
    ScriptFile file = editor.script().file();
    try {
      List<RowKey> rows = file.links().rows(script, target, new NullProgressMonitor());
      ProjectState project = file.session().orElseThrow().opened().state();
      return rows.stream()
              .limit(MOST_OBJECTS)
              .map(key -> describe(project, key))
              .collect(Collectors.joining("\n"))
          + (rows.size() > MOST_OBJECTS ? "\nand " + (rows.size() - MOST_OBJECTS) + " more" : "");
    } catch (Refusal noMap) {
      return noMap.getMessage();
    }
  }

  private static String describe(ProjectState project, RowKey key) {
    ObjectInfo object = ObjectInfo.of(project, key);
    ObjectTitles titles = project.titles();
    String place =
        object.current().bounds() instanceof Box bounds
            ? Numbers.rounded(bounds.center()) + ", size " + Numbers.rounded(bounds.size())
            : Numbers.rounded(object.pose().position());
    return (titles.of(key).orElse(key.toString()) + " " + titles.placeOf(key)).strip()
        + " at "
        + place;
  }
}
