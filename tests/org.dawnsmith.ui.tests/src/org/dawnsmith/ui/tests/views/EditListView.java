package org.dawnsmith.ui.tests.views;

import org.dawnsmith.model.emf.EditNode;
import org.dawnsmith.model.emf.ProjectNode;
import org.dawnsmith.model.emf.ProjectPackage;
import org.dawnsmith.ui.OpenProject;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.ListViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** A view as a plugin would write it, with only the API: it lists the edits of the EMF model. */
final class EditListView {
  final ListViewer viewer;

  EditListView(Composite parent, OpenProject project) {
    ProjectNode model = project.emfModel();
    viewer = new ListViewer(parent, SWT.SINGLE);
    viewer.setLabelProvider(LabelProvider.createTextProvider(row -> text((EditNode) row)));
    viewer.setContentProvider(ArrayContentProvider.getInstance());
    viewer.setInput(model.getEdits());
    var refresh =
        new AdapterImpl() {
          @Override
          public void notifyChanged(Notification change) {
            if (change.getFeature() == ProjectPackage.Literals.PROJECT_NODE__REVISION) {
              viewer.refresh();
            }
          }
        };
    model.eAdapters().add(refresh);
    viewer.getControl().addDisposeListener(event -> model.eAdapters().remove(refresh));
  }

  private static String text(EditNode edit) {
    return edit.getName() + " scaled by " + edit.getScale();
  }
}
