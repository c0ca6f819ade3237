package org.dawnsmith.ui.map.internal.exchange;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.games.internal.OutputFiles;
import org.dawnsmith.interchange.internal.Export;
import org.dawnsmith.interchange.internal.ExportSubject;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Writes the map that has the focus, or what is selected in it. */
public abstract class ExportHandler extends AbstractHandler {
  private static final int MOST_WARNINGS = 5;

  private final UserFocus focus;
  private final boolean isOfSelection;

  ExportHandler(UserFocus focus, boolean isOfSelection) {
    this.focus = focus;
    this.isOfSelection = isOfSelection;
  }

  /** Every object. */
  public static final class OfMap extends ExportHandler {
    @Inject
    public OfMap(UserFocus focus) {
      super(focus, false);
    }
  }

  /** The selected objects, and what they hold. */
  public static final class OfSelection extends ExportHandler {
    @Inject
    public OfSelection(UserFocus focus) {
      super(focus, true);
    }
  }

  @Override
  public final boolean isEnabled() {
    return focus
        .map()
        .filter(map -> !isOfSelection || !map.selected().equals(Members.of()))
        .isPresent();
  }

  @Override
  @NonNullByDefault({})
  public final Object execute(ExecutionEvent event) {
    focus
        .map()
        .ifPresent(
            map ->
                FileChoice.of(
                        event,
                        map.session(),
                        Optional.of(map.tag() + (isOfSelection ? "-selection" : "")))
                    .ifPresent(file -> export(map, file)));
    return null;
  }

  private void export(MapDocument map, Path file) {
    ExportSubject subject =
        isOfSelection
            ? ExportSubject.of(map.tag()).only(map.selected())
            : ExportSubject.of(map.tag());
    map.session()
        .read(
            "Export " + file.getFileName(),
            (state, monitor) -> {
              OutputFiles.requireWritable(file, state.gameFiles());
              Export export = Export.prepare(state, subject, file, monitor);
              OutputFiles.write(file, state.gameFiles(), export.content());
              return export;
            })
        .onDone(
            export -> {
              String done = "Wrote " + Numbers.count(export.objects(), "object") + " to " + file;
              Messages.status(done);
              map.session().refreshFiles();
              if (!export.warnings().isEmpty()) {
                Messages.refused(
                    "Export",
                    new Refusal(
                        done
                            + ", with "
                            + Numbers.count(export.warnings().size(), "warning")
                            + ":\n\n"
                            + export.warnings().stream()
                                .limit(MOST_WARNINGS)
                                .collect(Collectors.joining("\n"))));
              }
            })
        .start();
  }
}
