#include "tests/support/own_home.h"
#include "tests/support/suite.h"
#include "ui/common/language.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const sightline::test::OwnHome home;
    const QApplication application(argc, argv);
    sightline::ui::installLanguage("en");
    return sightline::test::runTests(argc, argv);
}
