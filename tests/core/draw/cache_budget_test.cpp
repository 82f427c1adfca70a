#include "core/draw/cache_budget.h"
#include "tests/support/suite.h"

using namespace sightline;

class CacheBudgetTest : public QObject {
    Q_OBJECT

    struct Holder {
        explicit Holder(CacheBudget& budget) : charge(budget), cache([this] { charge.set(0); }, budget) {}
        void fill(std::size_t bytes)
        {
            const CacheBudget::Use use(cache);
            charge.set(bytes);
        }

        CacheBudget::Charge charge;
        CacheBudget::Cache cache;
    };

private slots:
    void theLeastRecentlyUsedGoesFirst()
    {
        CacheBudget budget(100);
        Holder first(budget);
        Holder second(budget);
        Holder third(budget);
        first.fill(30);
        second.fill(40);
        first.fill(30);
        third.fill(50);
        QCOMPARE(second.charge.bytes(), 0U);
        QCOMPARE(budget.bytes(), 80U);
    }

    void cachesThatAreUsedTogetherMayExceedTheLimit()
    {
        CacheBudget budget(100);
        Holder first(budget);
        Holder second(budget);
        {
            const CacheBudget::Use frame({&first.cache, &second.cache}, budget);
            first.fill(80);
            second.fill(80);
        }
        first.fill(80);
        QCOMPARE(budget.bytes(), 160U);
        first.fill(81);
        QCOMPARE(budget.bytes(), 81U);
    }
};

SIGHTLINE_TEST(CacheBudgetTest)
#include "cache_budget_test.moc"
