package org.dawnsmith.lua.ui.internal.editor;

import org.dawnsmith.lua.internal.assist.Indentation;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.contentassist.IContentAssistant;
import org.eclipse.jface.text.hyperlink.DefaultHyperlinkPresenter;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlinkPresenter;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.quickassist.IQuickAssistAssistant;
import org.eclipse.jface.text.quickassist.QuickAssistAssistant;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.editors.text.TextSourceViewerConfiguration;

/** Plugs the parts of the Lua editor into its viewer. */
@NonNullByDefault({})
final class LuaConfiguration extends TextSourceViewerConfiguration {
  private final LuaEditor editor;

  LuaConfiguration(LuaEditor editor) {
    super(EditorsUI.getPreferenceStore());
    this.editor = editor;
  }

  /** There is no spell check; {@link OpenScript} does the checking. */
  @Override
  public IReconciler getReconciler(ISourceViewer viewer) {
    return null;
  }

  @Override
  public IPresentationReconciler getPresentationReconciler(ISourceViewer viewer) {
    return Colouring.of(viewer, () -> editor.script().tokens());
  }

  @Override
  public IContentAssistant getContentAssistant(ISourceViewer viewer) {
    var assistant = new ContentAssistant(true);
    assistant.addContentAssistProcessor(new Completer(editor), IDocument.DEFAULT_CONTENT_TYPE);
    assistant.enableAutoActivation(true);
    assistant.setAutoActivationDelay(0);
    assistant.setInformationControlCreator(new ScriptHover(editor).getHoverControlCreator());
    return assistant;
  }

  @Override
  public IQuickAssistAssistant getQuickAssistAssistant(ISourceViewer viewer) {
    var assistant = new QuickAssistAssistant();
    assistant.setQuickAssistProcessor(new QuickFixes(editor));
    return assistant;
  }

  @Override
  public ITextHover getTextHover(ISourceViewer viewer, String contentType) {
    return new ScriptHover(editor);
  }

  @Override
  public IHyperlinkDetector[] getHyperlinkDetectors(ISourceViewer viewer) {
    return new IHyperlinkDetector[] {new Hyperlinks(editor)};
  }

  /** The first link is the one that is meant, so there is no list to choose from. */
  @Override
  public IHyperlinkPresenter getHyperlinkPresenter(ISourceViewer viewer) {
    return new DefaultHyperlinkPresenter(fPreferenceStore);
  }

  @Override
  public IAutoEditStrategy[] getAutoEditStrategies(ISourceViewer viewer, String contentType) {
    return new IAutoEditStrategy[] {new Typing(editor)};
  }

  @Override
  public String[] getIndentPrefixes(ISourceViewer viewer, String contentType) {
    return new String[] {Indentation.of(editor.script().tokens()).step(), "\t", " ", ""};
  }
}
