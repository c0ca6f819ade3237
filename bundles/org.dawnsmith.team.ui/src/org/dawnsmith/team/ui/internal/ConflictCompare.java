package org.dawnsmith.team.ui.internal;

import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.team.internal.git.FileConflict;
import org.dawnsmith.team.internal.git.FileMerge;
import org.dawnsmith.team.internal.git.FileVersion;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.merge.Side;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UnsavedScripts;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.CompareUI;
import org.eclipse.compare.structuremergeviewer.DiffNode;
import org.eclipse.compare.structuremergeviewer.ICompareInput;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.util.PropertyChangeEvent;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IURIEditorInput;

/**
 * A file's conflict in Eclipse's compare editor. Both texts have all that merged by itself, so they
 * differ only where somebody must decide. Its URI has it counted among the project's editors.
 */
@NonNullByDefault({})
final class ConflictCompare extends TextCompare implements IURIEditorInput {
  private final FileConflict conflict;
  private final FileMerge merge;

  /** The file as this editor last read or wrote it. */
  private byte[] known;

  /** The result as it was first shown or last saved. */
  private byte[] savedResult;

  private record Texts(FileMerge merge, DiffNode pair, FileVersion onDisk) {}

  private ConflictCompare(ProjectSession session, Texts read) {
    super(
        session,
        read.merge.conflict(),
        read.merge.conflict().isOnBothSides() ? new UnswappedSides() : new CompareConfiguration(),
        "Merge " + fileName(read.merge.conflict().path()),
        read.pair);
    merge = read.merge;
    conflict = merge.conflict();
    known = read.onDisk.bytes();
    savedResult = result().bytes();
    CompareConfiguration configuration = getCompareConfiguration();
    if (conflict.isOnBothSides()) {
      configuration.setLeftEditable(true);
      result().allowEdits();
      configuration.setLeftLabel("Result, which starts as ours");
      configuration.setRightLabel("Theirs");
    } else {
      configuration.setLeftLabel(conflict.hasOurs() ? "Ours" : "Theirs");
      configuration.setRightLabel("Before");
    }
  }

  static void open(ProjectSession session, FileConflict conflict) {
    List<IEditorPart> open = editors(session, conflict::equals);
    if (!open.isEmpty()) {
      open.getFirst().getSite().getPage().activate(open.getFirst());
    } else if (UnsavedScripts.allowRewriting(session, "Compare")) {
      session
          .inTurn("Compare", monitor -> read(session, conflict))
          .onDone(read -> CompareUI.openCompareEditor(new ConflictCompare(session, read)))
          .start();
    }
  }

  /** Closes the editors of conflicts that are over, unless something has been typed since. */
  static void close(ProjectSession session, Predicate<FileConflict> isOver) {
    editors(session, subject -> subject instanceof FileConflict conflict && isOver.test(conflict))
        .stream()
        .filter(editor -> !editor.isDirty())
        .forEach(editor -> editor.getSite().getPage().closeEditor(editor, false));
  }

  private static Texts read(ProjectSession session, FileConflict conflict) {
    try (GitProject git = GitProject.open(session.folder())) {
      var merge = new FileMerge(git, conflict);
      FileVersion onDisk = merge.onDisk();
      if (!conflict.isOnBothSides()) {
        FileVersion kept = merge.of(conflict.hasOurs() ? Side.OURS : Side.THEIRS);
        return new Texts(merge, ComparedText.pair(conflict.path(), kept, merge.base()), onDisk);
      } else if (!merge.isText()) {
        throw new Refusal(
            FileConflicts.notByLines(conflict, merge.whyTextIsTakenWhole())
                + " Press Take Ours or Take Theirs to keep one side's whole file.");
      }
      return new Texts(
          merge,
          ComparedText.pair(conflict.path(), merge.draft(), merge.favouring(Side.THEIRS)),
          onDisk);
    }
  }

  @Override
  public URI getURI() {
    return session.folder().resolve(fileName(conflict.path())).toUri();
  }

  @Override
  public Control createContents(Composite parent) {
    var page = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(page);
    Composite bar = Controls.bar(page, 3);
    Label advice = Controls.paragraph(bar);
    if (conflict.isOnBothSides()) {
      advice.setText(
          "Each difference is a conflict. Edit the result, or copy their lines into it.");
      Controls.button(bar, "Use This Result", this::useResult);
    } else {
      Side keeper = conflict.hasOurs() ? Side.OURS : Side.THEIRS;
      advice.setText(
          keeper.of("We", "They")
              + " "
              + conflict.describe(keeper)
              + " this file, which "
              + keeper.of("their", "our")
              + " side has deleted or moved.");
      Controls.button(bar, "Keep the File", () -> finish(FileMerge::settle));
      Controls.button(bar, "Delete the File", () -> finish(file -> file.take(keeper.other())));
    }
    var holder = new Composite(page, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(holder);
    holder.setLayout(new FillLayout());
    super.createContents(holder);
    return page;
  }

  @Override
  public Viewer findContentViewer(Viewer old, ICompareInput input, Composite parent) {
    Viewer viewer = super.findContentViewer(old, input, parent);
    if (conflict.isOnBothSides()) {
      UnswappedSides.hideSwap(parent);
    }
    return viewer;
  }

  /** Choosing another viewer flushes the edits, which is not yet to save them. */
  @Override
  public boolean isSaveNeeded() {
    return super.isSaveNeeded() || !Arrays.equals(savedResult, result().bytes());
  }

  @Override
  public void saveChanges(IProgressMonitor monitor) {
    if (!saveResult()) {
      throw new OperationCanceledException();
    }
  }

  private ComparedText result() {
    return (ComparedText) texts.getLeft();
  }

  private void useResult() {
    if (saveResult()) {
      finish(FileMerge::settle);
    }
  }

  /** On the UI thread, as text editors save. It starts no Git. */
  private boolean saveResult() {
    try {
      if (!Arrays.equals(known, merge.onDisk().bytes()) && !mayOverwrite()) {
        return false;
      }
      flushViewers(Progress.none());
      byte[] result = result().bytes();
      merge.write(result);
      known = result;
      savedResult = result;
      firePropertyChange(new PropertyChangeEvent(this, DIRTY_STATE, true, false));
      session.refreshFiles();
      return true;
    } catch (Refusal e) {
      Messages.refused("Save", e);
      return false;
    }
  }

  private boolean mayOverwrite() {
    return MessageDialog.openQuestion(
        getWorkbenchPart().getSite().getShell(),
        "Save",
        LegacyActionTools.escapeMnemonics(
            conflict.path()
                + " has changed since you opened this comparison. Replace it with the result?"
                + TeamWork.COPIES_STAY));
  }

  private void finish(Consumer<FileMerge> decision) {
    FileConflicts.decide(session, List.of(conflict), decision);
  }
}
