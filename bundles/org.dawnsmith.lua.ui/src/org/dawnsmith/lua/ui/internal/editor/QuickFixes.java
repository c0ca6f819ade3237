package org.dawnsmith.lua.ui.internal.editor;

import org.dawnsmith.lua.internal.syntax.Lines;
import org.dawnsmith.lua.ui.internal.LuaUi;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.contentassist.CompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.source.Annotation;

/** Offers the fixes of the problems in the caret's line. */
@NonNullByDefault({})
record QuickFixes(LuaEditor editor) implements IQuickAssistProcessor {
  @Override
  public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
    return editor.script().current().stream()
        .flatMap(
            script -> {
              int line = new Lines(script.text()).at(context.getOffset());
              return script.diagnostics().stream()
                  .filter(problem -> problem.line() == line)
                  .flatMap(problem -> problem.fix().stream());
            })
        .map(
            fix ->
                new CompletionProposal(
                    fix.text(),
                    fix.span().start(),
                    fix.span().length(),
                    fix.text().length(),
                    LuaUi.image("argument"),
                    fix.label(),
                    null,
                    null))
        .toArray(ICompletionProposal[]::new);
  }

  @Override
  public boolean canFix(Annotation annotation) {
    return annotation instanceof Marks.Squiggle squiggle && squiggle.isQuickFixable();
  }

  @Override
  public boolean canAssist(IQuickAssistInvocationContext context) {
    return false;
  }

  @Override
  public String getErrorMessage() {
    return null;
  }
}
