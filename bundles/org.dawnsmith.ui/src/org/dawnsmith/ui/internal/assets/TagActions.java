package org.dawnsmith.ui.internal.assets;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.dawnsmith.compiler.internal.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.internal.Exports;
import org.dawnsmith.editing.internal.Operation;
import org.dawnsmith.editing.internal.operations.ByteEdits;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.Tools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** What the browser and the asset editor both do with a tag. */
public final class TagActions {
  private TagActions() {}

  /** Adds the actions, which apply to the tag that the supplier has at that moment. */
  public static void addTo(
      Tools tools, Shell shell, Supplier<ProjectSession> session, Supplier<Optional<Tag>> tag) {
    BooleanSupplier hasTag = () -> tag.get().isPresent();
    BooleanSupplier isSaved =
        () ->
            tag.get()
                .filter(chosen -> isSaved(session.get().model().snapshot(), chosen))
                .isPresent();
    tools.add(
        "Extract to a File...",
        "asset-extract",
        hasTag,
        () -> extract(shell, session.get(), tag.get().orElseThrow()));
    tools.add(
        "Replace with a File...",
        "asset-replace",
        hasTag,
        () -> replace(shell, session.get(), tag.get().orElseThrow()));
    tools.add(
        "Derive an Asset...",
        "asset-derive",
        hasTag,
        () -> AddAssetsDialog.derive(session.get(), tag.get().orElseThrow()));
    tools.add(
        "Revert",
        "revert",
        isSaved,
        () -> session.get().perform(ByteEdits.revert(tag.get().orElseThrow())));
  }

  /**
   * @throws Refusal if the typed text cannot name a file
   */
  public static Path path(String text) {
    try {
      return Path.of(text.strip()).toAbsolutePath();
    } catch (InvalidPathException e) {
      throw new Refusal("\"" + text + "\" is not a file name");
    }
  }

  /** Asks for a file to read; the pattern is such as {@code *.png;*.dds}. */
  public static Optional<Path> chooseToOpen(Shell shell, String pattern) {
    var dialog = new FileDialog(shell, SWT.OPEN);
    dialog.setFilterExtensions(pattern);
    return Optional.ofNullable(dialog.open()).map(Path::of);
  }

  /**
   * Asks for a file, and writes to it in the background what the function makes of the project's
   * result.
   */
  public static void export(
      Shell shell,
      ProjectSession session,
      String fileName,
      Function<CompileResult, Disk.Content> content) {
    var dialog = new FileDialog(shell, SWT.SAVE);
    dialog.setFileName(fileName);
    dialog.setOverwrite(true);
    Optional.ofNullable(dialog.open())
        .map(Path::of)
        .ifPresent(
            file ->
                session
                    .read(
                        "Write " + file.getFileName(),
                        (state, monitor) -> {
                          Exports.write(
                              file,
                              Optional.of(state.game().files()),
                              Exports.payloadsOf(state),
                              content.apply(state.editorResult(monitor)));
                          return file;
                        })
                    .onDone(written -> Messages.status("Wrote " + written))
                    .start());
  }

  private static boolean isSaved(Manifest manifest, Tag tag) {
    return manifest.changes().containsKey(tag) || manifest.asset(tag).isPresent();
  }

  private static void extract(Shell shell, ProjectSession session, Tag tag) {
    export(
        shell,
        session,
        tag + ".bin",
        result -> result.orRefuseAbout(tag).catalog().read(tag)::writeTo);
  }

  private static void replace(Shell shell, ProjectSession session, Tag tag) {
    chooseToOpen(shell, "*")
        .ifPresent(
            file ->
                session.perform(
                    new Operation(
                        "Replace " + tag,
                        draft ->
                            ByteEdits.replace(
                                    TagData.wrap(
                                        tag, SafeFiles.read(file, ProjectFolder.LARGEST_PAYLOAD)))
                                .work()
                                .accept(draft))));
  }
}
