package org.dawnsmith.lua.ui.internal.editor;

import jakarta.inject.Inject;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.lua.internal.ScriptPaths;
import org.dawnsmith.lua.ui.internal.LuaUi;
import org.dawnsmith.lua.ui.internal.ScriptWorkspace;
import org.dawnsmith.lua.ui.internal.UpdateOnSave;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.IVerticalRuler;
import org.eclipse.jface.text.source.MatchingCharacterPainter;
import org.eclipse.jface.text.source.projection.ProjectionSupport;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.jface.util.PropertyChangeEvent;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.editors.text.TextEditor;
import org.eclipse.ui.texteditor.IDocumentProvider;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;

/** The editor of Lua files. */
@NonNullByDefault({})
public final class LuaEditor extends TextEditor {
  private static final Color BRACKET_COLOUR = new Color(140, 150, 163);

  private static final Set<Class<?>> PARTS =
      Set.of(IContentOutlinePage.class, IHyperlinkDetector.class, ITextHover.class);

  private final ScriptWorkspace workspace;
  private final UserFocus focus;
  private final Marks marks = new Marks();
  private final OutlinePage outline = new OutlinePage(this);
  private SignaturePopup signature;
  private volatile OpenScript script;

  @Inject
  public LuaEditor(ScriptWorkspace workspace, UserFocus focus) {
    this.workspace = workspace;
    this.focus = focus;
  }

  @Override
  protected void initializeEditor() {
    super.initializeEditor();
    setSourceViewerConfiguration(new LuaConfiguration(this));
    setEditorContextMenuId("#LuaEditorContext");
    setRulerContextMenuId("#LuaRulerContext");
  }

  @Override
  protected void initializeKeyBindingScopes() {
    setKeyBindingScopes(new String[] {LuaUi.BUNDLE + ".context"});
  }

  @Override
  protected ISourceViewer createSourceViewer(Composite parent, IVerticalRuler ruler, int styles) {
    var viewer =
        new ProjectionViewer(parent, ruler, getOverviewRuler(), isOverviewRulerVisible(), styles);
    getSourceViewerDecorationSupport(viewer);
    return viewer;
  }

  @Override
  public void createPartControl(Composite parent) {
    super.createPartControl(parent);
    ProjectionViewer viewer = viewer();
    new ProjectionSupport(viewer, getAnnotationAccess(), getSharedColors()).install();
    viewer.enableProjection();
    var brackets = new MatchingCharacterPainter(viewer, new BracketMatcher(this));
    brackets.setColor(BRACKET_COLOUR);
    viewer.addPainter(brackets);
    signature = new SignaturePopup(this);
    OpenScript opened = script;
    if (opened != null) {
      opened.recover();
    }
  }

  @Override
  protected void doSetInput(IEditorInput input) throws CoreException {
    if (script != null) {
      marks.clear();
      script.close();
      script.publish(false);
    }
    // The viewer colours the document as soon as it gets it, and so needs the script first.
    setDocumentProvider(input);
    getDocumentProvider().connect(input);
    try {
      script =
          new OpenScript(
              workspace.fileOf(input),
              getDocumentProvider().getDocument(input),
              this::isDirty,
              this::show);
      super.doSetInput(input);
    } finally {
      getDocumentProvider().disconnect(input);
    }
  }

  @Override
  protected void installTextDragAndDrop(ISourceViewer viewer) {
    super.installTextDragAndDrop(viewer);
    ObjectDrop.install(this, viewer.getTextWidget());
  }

  @Override
  protected void handlePreferenceStoreChanged(PropertyChangeEvent event) {
    super.handlePreferenceStoreChanged(event);
    if (viewer() != null && event.getProperty().startsWith(PREFERENCE_COLOR_BACKGROUND)) {
      viewer().invalidateTextPresentation();
    }
  }

  /** The game writes its SDK anew whenever it likes. */
  @Override
  public boolean isEditable() {
    boolean generated =
        script != null
            && script
                .file()
                .session()
                .flatMap(ProjectSession::state)
                .flatMap(ProjectState::gameFiles)
                .filter(
                    game ->
                        script.file().path().startsWith(game.sunrise().resolve(ScriptPaths.SDK)))
                .isPresent();
    return !generated && super.isEditable();
  }

  @Override
  public boolean isEditorInputModifiable() {
    return isEditable() && super.isEditorInputModifiable();
  }

  @Override
  public void setFocus() {
    super.setFocus();
    // A module that this script requires may have changed meanwhile.
    if (script != null) {
      script.checkSoon();
    }
  }

  @Override
  protected void editorSaved() {
    super.editorSaved();
    script.publish(isDirty());
    UpdateOnSave.saved(script.file(), focus);
  }

  @Override
  public <T> T getAdapter(Class<T> type) {
    return Stream.of(outline, new Hyperlinks(this), new ScriptHover(this))
        .filter(part -> PARTS.contains(type) && type.isInstance(part))
        .map(type::cast)
        .findFirst()
        .orElseGet(() -> super.getAdapter(type));
  }

  @Override
  public void dispose() {
    IDocumentProvider provider = getDocumentProvider();
    IEditorInput input = getEditorInput();
    marks.clear();
    super.dispose();
    if (script != null) {
      script.close();
      // Another editor may still have the same text open.
      if (provider == null || provider.getDocument(input) == null) {
        script.publish(false);
      }
    }
  }

  public ProjectionViewer viewer() {
    return (ProjectionViewer) getSourceViewer();
  }

  OpenScript script() {
    return script;
  }

  SignaturePopup signature() {
    return signature;
  }

  OutlinePage outline() {
    return outline;
  }

  int caret() {
    return viewer().getSelectedRange().x;
  }

  /** Makes several edits one step of undo. */
  void change(Runnable edits) {
    if (validateEditorInputState()) {
      viewer().getRewriteTarget().beginCompoundChange();
      try {
        edits.run();
      } finally {
        viewer().getRewriteTarget().endCompoundChange();
      }
    }
  }

  private void show(OpenScript.Checked checked) {
    if (viewer() != null) {
      marks.show(viewer(), checked);
      outline.show(checked.outline());
    }
  }
}
