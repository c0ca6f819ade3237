package org.dawnsmith.lua.ui.internal.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dawnsmith.lua.internal.checks.Diagnostic;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.quickassist.IQuickFixableAnnotation;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;

/** The squiggles and the folds of an editor. */
final class Marks {
  private static final String ERROR = "org.eclipse.ui.workbench.texteditor.error";
  private static final String WARNING = "org.eclipse.ui.workbench.texteditor.warning";

  private Annotation[] shown = new Annotation[0];
  private Optional<IAnnotationModelExtension> model = Optional.empty();

  /** A diagnostic in the text. */
  static final class Squiggle extends Annotation implements IQuickFixableAnnotation {
    private final boolean fixable;

    Squiggle(Diagnostic problem) {
      super(problem.isError() ? ERROR : WARNING, false, problem.message());
      fixable = problem.fix().isPresent();
    }

    @Override
    public void setQuickFixable(boolean state) {}

    @Override
    public boolean isQuickFixableStateSet() {
      return true;
    }

    @Override
    public boolean isQuickFixable() {
      return fixable;
    }
  }

  /**
   * Where a diagnostic shows. One at the end of the file has no text of its own, and takes the last
   * word.
   */
  static Span placeOf(Diagnostic problem, Tokens tokens) {
    return problem.span().length() > 0
        ? problem.span()
        : tokens.span(Math.max(0, tokens.before(problem.span().start())));
  }

  void show(ProjectionViewer viewer, OpenScript.Checked checked) {
    var squiggles = new HashMap<Annotation, Position>();
    for (Diagnostic problem : checked.problems()) {
      Span span = placeOf(problem, checked.script().tokens());
      squiggles.put(new Squiggle(problem), new Position(span.start(), span.length()));
    }
    model =
        viewer.getAnnotationModel() instanceof IAnnotationModelExtension annotations
            ? Optional.of(annotations)
            : Optional.empty();
    replace(squiggles);
    if (viewer.getProjectionAnnotationModel() instanceof ProjectionAnnotationModel folds) {
      fold(folds, checked.folds(), checked.script().text());
    }
  }

  void clear() {
    replace(Map.of());
  }

  private void replace(Map<Annotation, Position> squiggles) {
    model.ifPresent(annotations -> annotations.replaceAnnotations(shown, squiggles));
    shown = squiggles.keySet().toArray(Annotation[]::new);
  }

  /** A fold that is still right is kept, and so stays closed if it is. */
  private static void fold(ProjectionAnnotationModel model, List<Span> folds, String text) {
    var wanted = new HashSet<Position>();
    for (Span fold : folds) {
      int start = text.lastIndexOf('\n', fold.start()) + 1;
      int end = text.indexOf('\n', fold.end());
      wanted.add(new Position(start, (end < 0 ? text.length() : end + 1) - start));
    }
    var stale = new ArrayList<Annotation>();
    model
        .getAnnotationIterator()
        .forEachRemaining(
            fold -> {
              if (!wanted.remove(model.getPosition(fold))) {
                stale.add(fold);
              }
            });
    model.modifyAnnotations(
        stale.toArray(Annotation[]::new),
        wanted.stream()
            .collect(
                Collectors.toMap(position -> new ProjectionAnnotation(), position -> position)),
        null);
  }
}
