package org.dawnsmith.lua.ui.internal.editor;

import java.util.Locale;
import java.util.stream.Stream;
import org.dawnsmith.lua.internal.Script;
import org.dawnsmith.lua.internal.assist.Completion;
import org.dawnsmith.lua.internal.assist.Proposal;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.ui.internal.LuaUi;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;

/** Offers completions and templates. The assistant calls it outside the UI thread. */
@NonNullByDefault({})
record Completer(LuaEditor editor) implements IContentAssistProcessor {
  @Override
  public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
    Script script = editor.script().analyse();
    if (offset > script.text().length()) {
      return new ICompletionProposal[0];
    }
    return Stream.concat(
            Completion.at(script, offset).stream()
                .<ICompletionProposal>map(proposal -> new Choice(editor, proposal)),
            Templates.at(editor.script().document(), script.tokens(), offset))
        .toArray(ICompletionProposal[]::new);
  }

  @Override
  public char[] getCompletionProposalAutoActivationCharacters() {
    return new char[] {'.', ':'};
  }

  /**
   * {@link SignaturePopup} shows signatures, since the assistant would ask for them on the UI
   * thread.
   */
  @Override
  public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
    return null;
  }

  @Override
  public char[] getContextInformationAutoActivationCharacters() {
    return null;
  }

  @Override
  public IContextInformationValidator getContextInformationValidator() {
    return null;
  }

  @Override
  public String getErrorMessage() {
    return null;
  }

  private record Choice(LuaEditor editor, Proposal proposal)
      implements ICompletionProposal, ICompletionProposalExtension2 {
    @Override
    public void apply(ITextViewer viewer, char trigger, int stateMask, int offset) {
      editor.script().replace(new Span(proposal.start(), offset), proposal.text());
      editor.signature().showSoon();
    }

    @Override
    public void apply(IDocument document) {
      apply(editor.viewer(), '\0', 0, editor.caret());
    }

    @Override
    public boolean validate(IDocument document, int offset, DocumentEvent event) {
      return offset >= proposal.start()
          && Proposal.matches(
              editor.script().tokens().text().substring(proposal.start(), offset), proposal.name());
    }

    @Override
    public Point getSelection(IDocument document) {
      return new Point(proposal.start() + proposal.caret(), 0);
    }

    @Override
    public String getDisplayString() {
      return proposal.detail();
    }

    @Override
    public String getAdditionalProposalInfo() {
      return proposal.note().isEmpty()
          ? null
          : ScriptHover.html(proposal.detail(), proposal.note());
    }

    @Override
    public Image getImage() {
      return LuaUi.image(
          proposal.sort() == Proposal.Sort.MODULE
              ? "script"
              : proposal.sort().name().toLowerCase(Locale.ROOT));
    }

    @Override
    public IContextInformation getContextInformation() {
      return null;
    }

    @Override
    public void selected(ITextViewer viewer, boolean smartToggle) {}

    @Override
    public void unselected(ITextViewer viewer) {}
  }
}
