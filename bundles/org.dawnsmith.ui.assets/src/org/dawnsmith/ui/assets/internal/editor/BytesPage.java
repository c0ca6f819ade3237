package org.dawnsmith.ui.assets.internal.editor;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.TypedNumbers;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/**
 * The bytes in hex. What is typed over them is saved as one step by Enter or by leaving, and
 * dropped by Escape.
 */
final class BytesPage extends TagPage {
  private final HexBuffer buffer = new HexBuffer();
  private final HexView view;
  private final Label status;
  private final LatestRequest searching;
  private Optional<LoadedTag> loaded = Optional.empty();
  private Map<Integer, Byte> submitted = Map.of();

  BytesPage(CTabFolder tabs, ProjectSession session) {
    super(tabs, "Bytes", session);
    view = new HexView(body(), buffer, this::showStatus, notice());
    GridDataFactory.fillDefaults().grab(true, true).applyTo(view);
    searching = new LatestRequest(view);
    Composite bar = Controls.bar(body(), 3);
    status = Controls.stretched(new Label(bar, SWT.NONE));
    Text offset = Controls.field(bar, "Go to offset");
    offset.setMessage("Go to offset");
    GridDataFactory.swtDefaults().hint(100, SWT.DEFAULT).applyTo(offset);
    offset.addListener(SWT.DefaultSelection, event -> goTo(offset.getText()));
    Controls.button(bar, "Next Change", this::findNextChange);
    view.addListener(
        SWT.KeyDown,
        event -> {
          if (event.character == SWT.CR) {
            submit();
          } else if (event.character == SWT.ESC) {
            discard();
          }
        });
    view.addListener(SWT.FocusOut, event -> submitIfNew());
    view.addDisposeListener(event -> submitIfNew());
  }

  @Override
  void show(LoadedTag next) {
    loaded = Optional.of(next);
    buffer.show(next);
    if (buffer.typed().isEmpty()) {
      submitted = Map.of();
    }
    view.refresh();
    showStatus();
  }

  void select(int offset, int length) {
    view.select(offset, length);
    view.setFocus();
  }

  private void submitIfNew() {
    if (!buffer.typed().equals(submitted)) {
      submit();
    }
  }

  private void submit() {
    submitted = buffer.typed();
    if (!submitted.isEmpty()) {
      buffer.moveTo(buffer.caret(), false);
      // Saved bytes stop counting as typed when the tag is read again.
      save(
          ByteEdits.patchOrMove(loaded.orElseThrow().tag(), submitted),
          () -> loaded.ifPresent(this::show));
    }
  }

  private void discard() {
    buffer.discardTyped();
    notice().clear();
    loaded.ifPresent(this::show);
  }

  private void goTo(String text) {
    try {
      long offset = TypedNumbers.hex(text, Integer.BYTES);
      if (offset >= buffer.length()) {
        throw new Refusal("The tag ends at 0x" + Numbers.shortHex(buffer.length()));
      }
      notice().clear();
      select((int) offset, 1);
    } catch (Refusal refusal) {
      notice().refuse(refusal.getMessage());
    }
  }

  /** Goes to the start of the next run of changed bytes, and on from the top after the last. */
  private void findNextChange() {
    LoadedTag tag = loaded.orElseThrow();
    int caret = buffer.caret();
    int length = buffer.length();
    searching.start(
        new BackgroundTask<>(
                "Find change",
                monitor ->
                    IntStream.rangeClosed(1, length)
                        .map(step -> (int) (((long) caret + step) % length))
                        .filter(
                            offset ->
                                tag.isChanged(offset)
                                    && (offset == 0 || !tag.isChanged(offset - 1)))
                        .findFirst())
            .onDone(
                found ->
                    found.ifPresentOrElse(
                        offset -> select(offset, 1),
                        () -> notice().inform("No byte is changed."))));
  }

  private void showStatus() {
    int at = buffer.caret();
    var words = new ArrayList<>(List.of("Offset 0x" + Numbers.shortHex(at)));
    if (!buffer.typed().isEmpty()) {
      words.add(
          "Enter saves "
              + Numbers.count(buffer.typed().size(), "typed byte")
              + ", Escape drops the typing");
    } else {
      loaded.ifPresent(
          tag -> {
            if (tag.data().has(at, Integer.BYTES)) {
              words.add(
                  "i32 "
                      + tag.data().i32(at)
                      + "    f32 "
                      + tag.data().f32(at)
                      + "    hex "
                      + Numbers.hex(tag.data().i32(at)));
            }
            if (tag.data().has(at, 1) && tag.original().has(at, 1) && tag.isChanged(at)) {
              words.add(
                  "installed byte "
                      + HexFormat.of().withUpperCase().toHexDigits((byte) tag.original().u8(at)));
            }
          });
    }
    status.setText(String.join("    ", words));
  }
}
