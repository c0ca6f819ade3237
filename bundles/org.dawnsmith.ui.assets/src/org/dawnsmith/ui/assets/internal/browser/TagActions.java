package org.dawnsmith.ui.assets.internal.browser;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.dawnsmith.browsing.internal.EntryKind;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.FileReplacement;
import org.dawnsmith.editing.operations.LooseTags;
import org.dawnsmith.games.internal.OutputFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.NamePrompt;
import org.dawnsmith.ui.internal.widgets.Tools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** What the browser and the asset editor both do with a tag. */
public final class TagActions {
  private TagActions() {}

  /**
   * Adds the actions, which apply to the tags that the supplier has at that moment: none, or one
   * followed by its {@link EntryKind#withData data}.
   */
  public static void addTo(
      Tools tools, Shell shell, Supplier<ProjectSession> session, Supplier<List<Tag>> tags) {
    BooleanSupplier hasTag = () -> !tags.get().isEmpty();
    Supplier<List<Tag>> saved =
        () ->
            tags.get().stream().filter(tag -> isSaved(session.get().shownManifest(), tag)).toList();
    tools.add(
        "Extract to a File...",
        "asset-extract",
        hasTag,
        () -> extract(shell, session.get(), tags.get().getFirst()));
    tools.add(
        "Replace with a File...",
        "asset-replace",
        hasTag,
        () -> replace(shell, session.get(), tags.get().getFirst()));
    tools.add(
        "Derive an Asset...",
        "asset-derive",
        hasTag,
        () -> AddAssetsDialog.derive(session.get(), tags.get().getFirst()));
    tools.add(
        "Clone as a Loose Tag...",
        "duplicate",
        () -> tags.get().size() == 1,
        () -> cloneTag(session.get(), tags.get().getFirst()));
    tools.add(
        "Revert",
        "revert",
        () -> !saved.get().isEmpty(),
        () ->
            session
                .get()
                .perform(
                    Operation.all(
                        "Revert " + tags.get().getFirst(),
                        saved.get().stream().map(ByteEdits::revert).toList())));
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
                          OutputFiles.write(
                              file,
                              Optional.of(state.game().files()),
                              content.apply(state.editorResult(monitor)));
                          return file;
                        })
                    .onDone(written -> Messages.status("Wrote " + written))
                    .start());
  }

  /** A part of a group goes only with the whole, by Delete. */
  private static boolean isSaved(Manifest manifest, Tag tag) {
    return manifest.changes().containsKey(tag)
        || manifest.looseFiles().at(tag).isPresent()
        || manifest.asset(tag).isPresent() && manifest.assetGroup(tag).isEmpty();
  }

  private static void cloneTag(ProjectSession session, Tag tag) {
    var given = new AtomicReference<>("");
    NamePrompt.ask(
        session,
        "Clone as a Loose Tag",
        "Name of the new tag, such as props/crate (object edits are not copied):",
        "",
        name -> LooseTags.cloneOf(tag, name, given::set),
        typed ->
            session
                .shownManifest()
                .looseFiles()
                .tagOf(given.get())
                .ifPresent(clone -> Navigation.openTag(session, clone)));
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
            file -> {
              var notes = new CopyOnWriteArraySet<String>();
              session
                  .change(FileReplacement.operation(tag, file, notes::add))
                  .onDone(changed -> Messages.status(String.join(" ", notes)))
                  .start();
            });
  }
}
