package org.dawnsmith.lua.ui.internal.editor;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.dawnsmith.core.Problem;
import org.dawnsmith.lua.internal.Script;
import org.dawnsmith.lua.internal.ScriptPaths;
import org.dawnsmith.lua.internal.assist.MatchedBlocks;
import org.dawnsmith.lua.internal.assist.Symbol;
import org.dawnsmith.lua.internal.checks.Diagnostic;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.dawnsmith.lua.ui.internal.LuaUi;
import org.dawnsmith.lua.ui.internal.Recovery;
import org.dawnsmith.lua.ui.internal.ScriptFile;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Messages;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.swt.widgets.Display;

/**
 * An editor's document, and what is known of it. For the UI thread, except where it says otherwise.
 */
final class OpenScript {
  /** How long typing pauses before the text is checked and copied for recovery. */
  private static final int PAUSE_MILLIS = 200;

  private final ScriptFile file;
  private final IDocument document;
  private final Consumer<Checked> listener;
  private final BooleanSupplier dirty;
  private final IDocumentListener changes = new Changes();
  private final Runnable check = this::check;
  private final Runnable stopListening;
  private Optional<BackgroundTask<?>> running = Optional.empty();
  private Optional<Script> current = Optional.empty();
  private @Nullable Tokens tokens;

  /** The digest of the text when it last was what the file holds. */
  private String base = "";

  private boolean copied;
  private boolean closed;

  record Checked(
      Script script, List<Diagnostic> problems, List<Span> folds, List<Symbol> outline) {}

  OpenScript(
      ScriptFile file, IDocument document, BooleanSupplier dirty, Consumer<Checked> listener) {
    this.file = file;
    this.document = document;
    this.dirty = dirty;
    this.listener = listener;
    // Before the viewer hears of a change, so that it colours the new tokens.
    document.addPrenotifiedDocumentListener(changes);
    stopListening =
        file.session()
            .map(session -> session.changed().listen(changed -> checkSoon()))
            .orElse(() -> {});
    checkSoon();
  }

  /** Any thread may ask. */
  ScriptFile file() {
    return file;
  }

  /** Any thread may ask. */
  IDocument document() {
    return document;
  }

  Tokens tokens() {
    Tokens known = tokens;
    if (known == null) {
      known = Tokens.of(document.get());
      tokens = known;
    }
    return known;
  }

  /** Empty from a change until it has been checked. */
  Optional<Script> current() {
    return current;
  }

  /** Not for the UI thread. */
  Script analyse() {
    return file.analyse(document.get());
  }

  /** Work on the text as it is now, whose result is dropped if the text has changed by then. */
  <T> void ask(String label, BiFunction<Script, IProgressMonitor, T> task, Consumer<T> answer) {
    Tokens asked = tokens();
    Function<IProgressMonitor, T> work = monitor -> task.apply(file.analyse(asked.text()), monitor);
    file.session()
        .map(session -> session.explaining(label, work))
        .orElseGet(() -> new BackgroundTask<>(label, work))
        .onDone(
            result -> {
              if (tokens == asked && !closed) {
                answer.accept(result);
              }
            })
        .start();
  }

  void replace(Span span, String text) {
    try {
      document.replace(span.start(), span.length(), text);
    } catch (BadLocationException e) {
      throw new IllegalArgumentException("The document has no " + span, e);
    }
  }

  void checkSoon() {
    running.ifPresent(BackgroundTask::abandon);
    Display.getCurrent().timerExec(closed ? -1 : PAUSE_MILLIS, check);
  }

  /** Brings back what a crash left: as an edit that can be undone, unless the file has changed. */
  void recover() {
    Optional<Recovery.Copy> left = Recovery.find(file.path());
    if (dirty.getAsBoolean()) {
      // Another editor has the same text open, and the copy is its own.
      base = left.map(Recovery.Copy::base).orElse("");
      return;
    }
    base = Recovery.digest(document.get());
    left.ifPresent(this::recover);
  }

  private void recover(Recovery.Copy copy) {
    if (!copy.continues(document.get())) {
      Recovery.setAside(copy, "the file may have changed since it was typed");
      return;
    }
    copied = true;
    if (!copy.text().equals(document.get())) {
      replace(new Span(0, document.getLength()), copy.text());
      Messages.status(
          "Unsaved text of "
              + file.path().getFileName()
              + " was recovered. Undo goes back to the saved text.");
    }
  }

  /** Tells the other scripts and the recovery of the unsaved text, or that there is none. */
  void publish(boolean unsaved) {
    if (unsaved) {
      file.workspace().sources().setUnsaved(file.path(), tokens().text());
      Recovery.keep(new Recovery.Copy(file.path(), base, tokens().text()));
    } else {
      base = Recovery.digest(document.get());
      if (copied) {
        file.workspace().sources().forgetUnsaved(file.path());
        Recovery.drop(file.path());
      }
    }
    copied = unsaved;
  }

  void close() {
    closed = true;
    checkSoon();
    stopListening.run();
    document.removePrenotifiedDocumentListener(changes);
  }

  private void check() {
    publish(dirty.getAsBoolean());
    String text = tokens().text();
    running =
        Optional.of(
            LuaUi.quietly("Check script", monitor -> checked(text))
                .onDone(
                    checked -> {
                      current = Optional.of(checked.script);
                      listener.accept(checked);
                    })
                .start());
  }

  private Checked checked(String text) {
    Script script = file.analyse(text);
    var problems = new ArrayList<>(script.diagnostics());
    String path = script.searchPath().pathOf(file.path());
    if (file.isInProject() && !path.isEmpty()) {
      ScriptPaths.fault(path, text.getBytes(StandardCharsets.UTF_8).length)
          .ifPresent(
              fault ->
                  problems.add(
                      new Diagnostic(
                          Problem.Severity.ERROR,
                          script.tokens().span(0),
                          1,
                          fault,
                          Optional.empty())));
    }
    return new Checked(
        script,
        problems,
        new MatchedBlocks(script.tokens()).folds(),
        Symbol.outline(script.facts().chunk()));
  }

  @NonNullByDefault({})
  private final class Changes implements IDocumentListener {
    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {}

    @Override
    public void documentChanged(DocumentEvent event) {
      tokens = null;
      current = Optional.empty();
      checkSoon();
    }
  }
}
